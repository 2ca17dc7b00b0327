// The public surface. Whatever is exported here stays working in every later release.
import { define } from "./element/core/element.js";
import { FEATURES } from "./element/features.js";

define(FEATURES);

export type { PictureOptions } from "./element/api.js";
export type { GameOfLifeElement, LifeErrorEvent, LifeQuizElement } from "./element/core/element.js";
export type { ErrorCode, VidaError } from "./engine/errors.js";
export { init } from "./engine/init.js";
export type {
  Edges,
  Explanation,
  Format,
  Identity,
  Orientation,
  Rect,
  SoupSymmetry,
  Species,
} from "./engine/types.js";
export { Universe } from "./engine/universe.js";
