// All that `<game-of-life>` has beyond its core, in the order in which it shows.

import { arrows } from "./arrows/index.js";
import { census } from "./census/index.js";
import { challenges } from "./challenge/index.js";
import { charts } from "./chart/index.js";
import type { Feature } from "./core/feature.js";
import { cover } from "./cover/index.js";
import { cues } from "./cues/index.js";
import { inks } from "./inks/index.js";
import { marks } from "./marks/index.js";
import { poster } from "./poster/index.js";
import { preview } from "./preview/index.js";
import { quizzes } from "./quiz/index.js";
import { restore } from "./restore/index.js";
import { settings } from "./settings/index.js";
import { slips } from "./slips/index.js";
import { survey } from "./survey/index.js";
import { sync } from "./sync/index.js";
import { timeline } from "./timeline/index.js";
import { tourOnLoad, tours } from "./tour/index.js";
import { values } from "./value/index.js";
import { wayBack } from "./way-back/index.js";
import { why } from "./why/index.js";

export const FEATURES: Feature[] = [
  settings,
  slips,
  wayBack,
  restore,
  marks,
  cues,
  challenges,
  tours,
  tourOnLoad,
  timeline,
  preview,
  census,
  why,
  inks,
  arrows,
  survey,
  sync,
  values,
  charts,
  quizzes,
  cover,
  poster,
];
