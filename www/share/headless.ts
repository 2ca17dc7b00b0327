// A board that nobody sees: the game that a tag with these settings would have.

import type { Settings } from "../element/api.js";
import { configure } from "../element/core/sources.js";
import { Game } from "../engine/game.js";

export function gameFor(settings: Settings): Game {
  const unseen = () => {};
  const game = new Game({
    boardChanged: unseen,
    viewChanged: unseen,
    statusChanged: unseen,
    drawingTime: 0,
  });
  configure(game, settings);
  return game;
}
