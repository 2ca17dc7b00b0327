// Puts a goal, and what came of an attempt at it, into words.
import type { Goal, Laws, Outlook, Verdict } from "../../engine/game.js";
import { CHALLENGE, GOALS, MADE, OUTLOOKS } from "../../text/challenge.js";
import { nameOfState } from "../../text/states.js";
import type { Ui } from "../../ui/ui.js";
import type { Allowance } from "./goal.js";

export function tellGoal(ui: Ui, { kind, number }: Goal, laws?: Laws | null): string {
  // Under a table, no state is plainly the live one.
  if (kind === "predict" && laws && laws.states > 2 && laws.roles[1]?.kind !== "alive")
    return ui.say(GOALS.predictState, { state: nameOfState(ui, laws, 1) });
  return ui.say(GOALS[kind === "oscillator" && number ? "period" : kind], { number: number ?? 0 });
}

export function tellAllowance(ui: Ui, { least, most }: Allowance): string {
  return ui.say(least === most ? CHALLENGE.exactly : CHALLENGE.between, { least, most });
}

export function tellOutlook(ui: Ui, { ending, start, tried }: Outlook): string {
  if (!ending) return ui.say(OUTLOOKS.goesOn, { generation: tried });
  const { outcome, since, period, ships } = ending;
  const phrase = outcome === "leaves" && ships === null ? OUTLOOKS.someLeave : OUTLOOKS[outcome];
  const fate = ui.say(phrase, { since, period, ships: ships ?? 0 });
  if (!start) return fate;
  const age = since - start;
  return `${fate} ${ui.say(age ? OUTLOOKS.age : OUTLOOKS.fromStart, { age, start })}`;
}

/** All of a verdict but the cell that it points at. */
export function tellVerdict(ui: Ui, goal: Goal, verdict: Verdict): string {
  const { isMet, wrong, culprit, identity, outlook } = verdict;
  if (goal.kind === "predict")
    return ui.say(isMet ? CHALLENGE.foreseen : CHALLENGE.misses, { wrong });
  if (identity && identity.kind !== "unsettled") {
    const isNear = !isMet && goal.kind === "oscillator" && identity.kind === "oscillator";
    const phrase = isNear ? CHALLENGE.otherPeriod : MADE[identity.kind];
    return ui.say(phrase, { period: identity.period ?? 0 });
  }
  if (culprit || !outlook) return "";
  return `${identity ? ui.say(CHALLENGE.becomes) : ""} ${tellOutlook(ui, outlook)}`.trim();
}
