// The entry of vida.js.
import { init, Universe } from "./vida.js";

// A second copy of the script keeps the first, whose memory the page's elements already use.
(globalThis as { Vida?: object }).Vida ??= { init, Universe };
