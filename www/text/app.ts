import type { Phrases } from "./language.js";

export const APP = {
  board: ["Board", "Tablero"],
  rule: ["Rule", "Regla"],
} as const satisfies Phrases;
