// The script of embed.html: the board alone, from the fragment of a share link.

import { attributeOf, readSettings } from "../element/core/attributes.js";
import { define } from "../element/core/element.js";
import type { Feature } from "../element/core/feature.js";
import { FEATURES } from "../element/features.js";
import { failure, isVidaError } from "../engine/errors.js";
import { init } from "../engine/init.js";
import { Universe } from "../engine/universe.js";
import { annotations } from "../share/annotations.js";
import { openLink } from "../share/link.js";
import { explainError } from "../text/errors.js";
import { chooseLanguage } from "../text/language.js";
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

// A link that fails must not leave a random board that passes for the author's.
if (location.hash) element.setAttribute("density", "0");
document.body.style.margin = "0";

const linked: Feature = {
  styles,
  add({ state, loader }) {
    const open = async () => {
      if (!location.hash || !state.loaded) return;
      // The query wins over the link.
      const overruled = ["trail", "grid"].filter((name) => element.hasAttribute(name));
      await openLink(state, location.hash, { overruled }).catch((error) => {
        loader.blame(error);
        state.fail(error);
      });
      await loader.runToStart();
    };
    const follow = () => loader.holdReady(loader.settled.then(open));
    addEventListener("hashchange", follow);
    follow();
  },
};
Object.assign(globalThis, { Vida: { init, Universe } });
define([...FEATURES, annotations, linked]);

// A bad value takes its default, and the board still shows.
const { faults } = readSettings(element);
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
for (const [name, fault] of faults) {
  element.removeAttribute(attributeOf(name));
  if (isVidaError(fault)) console.warn(`embed.html: ${explainError(language, fault)}`);
}
