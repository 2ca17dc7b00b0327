// The public surface. Whatever is exported here stays working in every later release.
import "./element/register.js";

export type { GameOfLifeElement, LifeErrorEvent } from "./element/element.js";
export type { PictureOptions } from "./element/picture.js";
export type { ErrorCode, VidaError } from "./engine/errors.js";
export { init } from "./engine/init.js";
export type {
  Edges,
  Explanation,
  Format,
  Identity,
  Orientation,
  Rect,
  Species,
} from "./engine/types.js";
export { Universe } from "./engine/universe.js";
