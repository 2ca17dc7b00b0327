// The script of embed.html: the board alone, from the fragment of a share link.
import { extendStyles, partsOf } from "../element/seam.js";
import { openLink } from "../share/link.js";
import { chooseLanguage } from "../text/language.js";
import styles from "./embed.css";

/** The attributes that the address may set, as in embed.html?controls=none&autoplay. */
const OPTIONS = ["controls", "autoplay", "readonly", "loop", "theme", "label", "preview", "census"];

const element = document.querySelector("game-of-life") as HTMLElement;
const options = new URLSearchParams(location.search);
document.documentElement.lang = chooseLanguage(options.get("lang") ?? "");
for (const [name, value] of options) if (OPTIONS.includes(name)) element.setAttribute(name, value);
// A link that fails must not leave a random board that passes for the author's.
if (location.hash) element.setAttribute("density", "0");

const parts = partsOf(element);
extendStyles(parts, styles);
const follow = () => {
  const { state, loader } = parts;
  const opened = loader.settled.then(async () => {
    if (!location.hash || !state.loaded) return;
    await openLink(parts, location.hash).catch((error) => state.fail(error));
    state.look("forget");
  });
  loader.holdReady(opened);
};
addEventListener("hashchange", follow);
follow();
