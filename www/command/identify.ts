// `vida identify`: what a pattern is, and how long it takes to settle.

import { MADE } from "../element/challenge/words.js";
import { openPattern, SHAPE_OPTIONS } from "./board.js";
import { type Command, print, speak } from "./command.js";
import { HELP, WORDS } from "./words.js";

const LIMIT = 100_000;

export const identify: Command = {
  help: HELP.identify,
  options: { ...SHAPE_OPTIONS, json: { type: "boolean" } },
  async act(subject, options) {
    const { universe } = await openPattern(subject, options);
    const [identity, lifespan, { name, population }] = [
      universe.identify(),
      universe.lifespan(LIMIT),
      universe,
    ];
    const { kind, period, dx, dy, heat, volatility } = identity;
    const lines = [
      name,
      kind === "unsettled" ? speak(WORDS.unsettled) : speak(MADE[kind], { period: period ?? 0 }),
      kind === "spaceship" && speak(WORDS.moves, { dx, dy }),
      speak(WORDS.population, { population }),
      heat !== null && speak(WORDS.heat, { heat }),
      volatility !== null && speak(WORDS.volatility, { volatility }),
      lifespan === null
        ? speak(WORDS.longLived, { limit: LIMIT })
        : speak(WORDS.lifespan, { lifespan: String(lifespan) }),
    ];
    await print(
      options.json
        ? JSON.stringify({ name, population, ...identity, lifespan })
        : lines.filter(Boolean).join("\n"),
    );
    return 0;
  },
};
