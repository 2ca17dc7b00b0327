import type { Ui } from "../../ui/ui.js";
import { Address } from "./address.js";
import type { Shot } from "./animation.js";
import type { TagOptions } from "./snippets.js";

/** What the author has chosen, which the ways of publishing share. */
export interface Choices {
  address: Address;
  options: TagOptions;
  shot: Shot;
}

export function firstChoices(ui: Ui): Choices {
  return {
    address: new Address(),
    options: ui.observe<TagOptions>({
      controls: "minimal",
      autoplay: true,
      readonly: false,
      theme: "auto",
    }),
    shot: ui.observe<Shot>({ frames: 60, cellSize: 10, grid: true, trail: false }),
  };
}
