// Puts a goal, and what came of an attempt at it, into words.
import type { Forecast, Goal, RuleInfo, Verdict } from "../../engine/game.js";
import type { Ui } from "../../ui/ui.js";
import { nameOfState } from "../core/states.js";
import type { Allowance } from "./goal.js";
import { CHALLENGE, FORECASTS, GOALS, MADE } from "./words.js";

export function tellGoal(ui: Ui, { kind, number }: Goal, ruleInfo?: RuleInfo | null): string {
  // Under a table, no state is plainly the live one.
  if (kind === "predict" && ruleInfo && ruleInfo.states > 2 && ruleInfo.roles[1]?.kind !== "alive")
    return ui.say(GOALS.predictState, { state: nameOfState(ui, ruleInfo, 1) });
  return ui.say(GOALS[kind === "oscillator" && number ? "period" : kind], { number: number ?? 0 });
}

export function tellAllowance(ui: Ui, { least, most }: Allowance): string {
  return ui.say(least === most ? CHALLENGE.exactly : CHALLENGE.between, { least, most });
}

export function tellForecast(ui: Ui, { ending, start, tried }: Forecast): string {
  if (!ending) return ui.say(FORECASTS.goesOn, { generation: tried });
  const { outcome, since, period, ships } = ending;
  const phrase = outcome === "leaves" && ships === null ? FORECASTS.someLeave : FORECASTS[outcome];
  const fate = ui.say(phrase, { since, period, ships: ships ?? 0 });
  if (!start) return fate;
  const age = since - start;
  return `${fate} ${ui.say(age ? FORECASTS.age : FORECASTS.fromStart, { age, start })}`;
}

/** All of a verdict but the cell that it points at. */
export function tellVerdict(ui: Ui, goal: Goal, verdict: Verdict): string {
  const { isMet, wrong, culprit, identity, forecast } = verdict;
  if (goal.kind === "predict")
    return ui.say(isMet ? CHALLENGE.foreseen : CHALLENGE.misses, { wrong });
  if (identity && identity.kind !== "unsettled") {
    const isNear = !isMet && goal.kind === "oscillator" && identity.kind === "oscillator";
    const phrase = isNear ? CHALLENGE.otherPeriod : MADE[identity.kind];
    return ui.say(phrase, { period: identity.period ?? 0 });
  }
  if (culprit || !forecast) return "";
  return `${identity ? ui.say(CHALLENGE.becomes) : ""} ${tellForecast(ui, forecast)}`.trim();
}
