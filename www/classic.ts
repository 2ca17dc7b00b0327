// The entry of vida.js.
import { init, Universe } from "./vida.js";

// A second copy of the script keeps the first, whose memory the page's elements already use.
(globalThis as { Vida?: object }).Vida ??= { init, Universe };

// Under file:// a page cannot fetch this script, and so the app asks it for its own text.
globalThis.document?.currentScript?.dispatchEvent(
  new CustomEvent("vida-text", { detail: OWN_SCRIPT }),
);
