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
import { boardFor, isQuizLink, type Quiz, readQuizLink } from "../share/quiz.js";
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
  "hint",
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

function showQuiz({ title, challenges }: Quiz): void {
  const quiz = document.createElement("life-quiz");
  quiz.setAttribute("label", title);
  quiz.append(...challenges.map(boardFor));
  document.title = title || document.title;
  Object.assign(document.body.style, {
    maxWidth: "680px",
    margin: "16px auto",
    padding: "0 8px",
    fontFamily: "system-ui, sans-serif",
  });
  element.replaceWith(quiz);
}

const linked: Feature = {
  styles,
  add({ state, loader }) {
    const open = async () => {
      if (!location.hash || !state.loaded) return;
      if (isQuizLink(location.hash))
        return readQuizLink(location.hash).then(showQuiz, (error) => state.fail(error));
      // The query wins over the link.
      const overruled = ["trail", "grid"].filter((name) => element.hasAttribute(name));
      await openLink(state, location.hash, { overruled }).catch((error) => {
        loader.blame(error);
        state.fail(error);
      });
      await loader.runToStart();
    };
    const follow = () => loader.holdReady(loader.settled.then(open));
    addEventListener("hashchange", () => (element.isConnected ? follow() : location.reload()));
    follow();
  },
};
Object.assign(globalThis, { Vida: { init, Universe } });
const OWN_FEATURES = [...FEATURES, annotations, linked];
define(FEATURES, (host) => (host === element ? OWN_FEATURES : undefined));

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
