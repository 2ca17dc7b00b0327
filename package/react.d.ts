// `import "vida/react"` defines the tags, and gives JSX their types.
import type { DetailedHTMLProps, HTMLAttributes } from "react";
import type { GameOfLifeElement, LifeErrorEvent, LifeQuizElement } from "./vida.mjs";

type Tag<Element, Own> = Omit<DetailedHTMLProps<HTMLAttributes<Element>, Element>, keyof Own> & {
  [Name in keyof Own]?: Own[Name] | undefined;
};
type Numeric = number | `${number}`;

interface BoardAttributes
  extends Pick<
      GameOfLifeElement,
      | "pattern"
      | "src"
      | "edges"
      | "rule"
      | "view"
      | "controls"
      | "theme"
      | "label"
      | "goal"
      | "grid"
      | "autoplay"
      | "readonly"
      | "preview"
      | "census"
      | "follow"
      | "sync"
      | "toggle"
      | "compare"
      | "fit"
      | "hint"
    >,
    Record<
      "density" | "seed" | "columns" | "rows" | "interval" | "loop" | "start-at" | "stop-at",
      Numeric
    >,
    Record<`onlife-${"change" | "play" | "pause" | "view" | "solved"}`, (event: Event) => void> {
  "goal-cells": string | number;
  trail: Numeric | "all";
  "onlife-error": (event: LifeErrorEvent) => void;
}

type MarkAttributes = Record<"area" | "to" | "moves" | "color", string> & {
  generations: string | number;
};

interface CueAttributes
  extends Record<"for" | "place" | "rule" | "view", string>,
    Record<"generation" | "stop-at", Numeric> {
  play: boolean;
}

declare module "react" {
  namespace JSX {
    interface IntrinsicElements {
      "game-of-life": Tag<GameOfLifeElement, BoardAttributes>;
      "life-mark": Tag<HTMLElement, MarkAttributes>;
      "life-cue": Tag<HTMLElement, CueAttributes>;
      "life-value": Tag<
        HTMLElement,
        { for: string; of: "generation" | "population" | "difference" }
      >;
      "life-quiz": Tag<LifeQuizElement, { label: string }>;
      "life-chart": Tag<HTMLElement, { for: string; to: Numeric }>;
    }
  }
}
