// The script of embed.html: the board alone, from the fragment of a share link.
import { attributeOf, readSettings } from "../element/attributes.js";
import { extendStyles, partsOf } from "../element/seam.js";
import { failure, isVidaError } from "../engine/errors.js";
import { showAnnotations } from "../share/annotations.js";
import { openLink } from "../share/link.js";
import { explainError, SLIPS } from "../text/errors.js";
import { chooseLanguage, say } from "../text/language.js";
import styles from "./embed.css";

/** The attributes that the address may set, as in embed.html?controls=none&autoplay. */
const OPTIONS = [
  "controls",
  "autoplay",
  "readonly",
  "loop",
  "theme",
  "label",
  "preview",
  "census",
  "trail",
  "grid",
  "follow",
  "start-at",
  "stop-at",
  "goal",
  "goal-cells",
];

const element = document.querySelector("game-of-life") as HTMLElement;
const options = new URLSearchParams(location.search);
const lang = options.get("lang") ?? "";
const language = chooseLanguage(lang);
document.documentElement.lang = language;
for (const [name, value] of options) if (OPTIONS.includes(name)) element.setAttribute(name, value);

// A bad value takes its default, and the board still shows.
const { settings, faults } = readSettings(element);
if (lang && !lang.toLowerCase().startsWith(language)) {
  faults.set(
    "lang",
    failure("invalid-argument", "attribute-choice", {
      name: "lang",
      value: lang,
      choices: "en, es",
    }),
  );
}
const warn = (sentence: string) => console.warn(`embed.html: ${sentence}`);
for (const [name, fault] of faults) {
  element.removeAttribute(attributeOf(name));
  if (isVidaError(fault)) warn(explainError(language, fault));
}
for (const [name, value] of options) {
  const isOn = Reflect.get(settings, name) === true;
  if (isOn && /^(false|no|off|0)$/i.test(value)) warn(say(language, SLIPS.flag, { name, value }));
}

// A link that fails must not leave a random board that passes for the author's.
if (location.hash) element.setAttribute("density", "0");

const parts = partsOf(element);
extendStyles(parts, styles);
showAnnotations(parts.state);
const follow = () => {
  const { state, loader } = parts;
  const opened = loader.settled.then(async () => {
    if (!location.hash || !state.loaded) return;
    // The query wins over the link.
    const overruled = ["trail", "grid"].filter((name) => element.hasAttribute(name));
    await openLink(state, location.hash, { overruled }).catch((error) => state.fail(error));
    await loader.runToStart();
  });
  loader.holdReady(opened);
};
addEventListener("hashchange", follow);
follow();
