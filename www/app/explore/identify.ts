// Identify: what the board or the selection is, told from a copy.
import { tellForecast } from "../../element/challenge/sentences.js";
import type { Core } from "../../element/core/feature.js";
import { TEXT } from "../../element/core/words.js";
import type { Forecast, Identification, Subject } from "../../engine/game.js";
import type { Identity } from "../../engine/types.js";
import { button } from "../../ui/controls.js";
import { icon } from "../../ui/icons.js";
import type { Child, Live, Ui } from "../../ui/ui.js";
import { copyButton } from "../common/clipboard.js";
import { showDialog } from "../common/dialog.js";
import { APP_ICONS } from "../common/icons.js";
import { PanelTask } from "../common/panel-task.js";
import { IDENTIFY, KINDS } from "./identify-words.js";

class Inspection {
  identification: Identification | null = null;
  forecast: Forecast | null = null;
  generation = 0;
  readonly task: PanelTask;

  constructor(
    readonly core: Core,
    ui: Ui,
    readonly subject: Subject,
  ) {
    this.task = new PanelTask(ui);
    ui.observe(this);
  }

  forget(): void {
    this.task.reset();
    this.identification = this.forecast = null;
  }

  identify(): void {
    const { game, summary } = this.core.state;
    this.forget();
    this.generation = summary.generation;
    this.task.run(
      (progress) => game.ask({ identify: this.subject }, "identification", progress),
      ({ identification }) => Object.assign(this, { identification }),
    );
  }

  runAhead(): void {
    this.task.run(
      (progress) => this.core.state.game.ask({ runAhead: this.subject }, "forecast", progress),
      ({ forecast }) => Object.assign(this, { forecast }),
    );
  }
}

export function identifySection(core: Core, ui: Ui): HTMLElement {
  const inspection = new Inspection(core, ui, "board");
  core.state.ui.watch(
    () => core.state.game.status.edition,
    () => inspection.forget(),
  );
  return ui.h(
    "div",
    { class: "section" },
    button(ui, {}, () => inspection.identify(), icon(APP_ICONS.identify), IDENTIFY.title),
    card(ui, inspection),
  );
}

export function identifySelection(core: Core): void {
  core.playback.pause();
  showDialog(core, IDENTIFY.selection, (ui, _, closed) => {
    const inspection = new Inspection(core, ui, "selection");
    closed.then(() => inspection.forget());
    inspection.identify();
    return [card(ui, inspection)];
  });
}

function card(ui: Ui, inspection: Inspection): HTMLElement {
  const { core, task } = inspection;
  const earlier = () => {
    const { identification, generation } = inspection;
    const hasRun = identification && generation !== core.state.summary.generation;
    return hasRun ? ui.say(IDENTIFY.earlier, { generation }) : "";
  };
  return ui.h(
    "div",
    { class: "portrait" },
    ui.h("p", { class: "verdict", "aria-live": "polite" }, () =>
      inspection.identification ? headline(ui, inspection.identification) : "",
    ),
    ui.fill(
      ui.h("div", { class: "section" }),
      () => inspection.identification,
      (ui) =>
        inspection.identification ? particulars(ui, inspection, inspection.identification) : [],
    ),
    ui.h("p", { "aria-live": "polite" }, () => {
      const forecast = inspection.identification?.settled ?? inspection.forecast;
      return forecast && tellForecast(ui, forecast);
    }),
    ui.h("p", { class: "hint" }, () =>
      inspection.subject === "selection" && inspection.identification
        ? ui.say(IDENTIFY.alone, { generation: inspection.generation })
        : "",
    ),
    ui.h("p", { class: "hint" }, earlier),
    task.view(),
  );
}

function particulars(ui: Ui, inspection: Inspection, identification: Identification): Node[] {
  const { identity, name, fired, code, parts, populations } = identification;
  if (identification.settled) return [];
  if (identity.kind === "unsettled") {
    return [
      ui.h("p", {}, IDENTIFY.noReturn),
      button(ui, {}, () => inspection.runAhead(), IDENTIFY.runAhead),
    ];
  }
  const [least = 0, most = 0] = populations ?? [];
  const population = () =>
    least < most ? ui.say(IDENTIFY.span, { least, most }) : ui.number(most);
  const fact = (term: Live, isKnown: unknown, ...value: Child[]) =>
    isKnown ? [ui.h("dt", {}, term), ui.h("dd", {}, ...value)] : [];
  const gloss = (text: Live) => ui.h("small", {}, text);
  const { heat, volatility, period, dx, dy } = identity;
  const flight = { cells: Math.max(Math.abs(dx), Math.abs(dy)), period: period ?? 1 };
  const copy = copyButton(inspection.core, ui, () => code);
  return [
    ui.h(
      "dl",
      { class: "facts" },
      ...fact(IDENTIFY.name, name, name),
      ...fact(IDENTIFY.fired, fired && !firesGliders(identification), fired),
      ...fact(IDENTIFY.period, identity.kind === "spaceship", identity.period),
      ...fact(IDENTIFY.parts, parts > 1, () => ui.number(parts)),
      ...fact(TEXT.population, most, population),
      ...fact(
        IDENTIFY.speed,
        identity.kind === "spaceship",
        speedOf(identity),
        gloss(() => ui.say(IDENTIFY.aboutSpeed, flight)),
      ),
      ...fact(
        IDENTIFY.heat,
        heat,
        () => ui.number(Math.round(10 * (heat ?? 0)) / 10),
        gloss(IDENTIFY.aboutHeat),
      ),
      ...fact(
        IDENTIFY.volatility,
        volatility !== null,
        () => ui.number(volatility ?? 0),
        gloss(IDENTIFY.aboutVolatility),
      ),
      ...fact("apgcode", code, ui.h("code", {}, code), copy, gloss(IDENTIFY.aboutCode)),
    ),
  ];
}

function firesGliders({ fired }: Identification): boolean {
  return fired?.[0].toLowerCase() === "glider";
}

function headline(ui: Ui, identification: Identification): string {
  if (identification.settled) return ui.say(IDENTIFY.settled);
  const { identity } = identification;
  return ui.say(KINDS[identity.kind], {
    period: identity.period ?? 0,
    speed: speedOf(identity),
    course: ui.say(IDENTIFY[courseOf(identity)]),
    fired: ui.say(firesGliders(identification) ? IDENTIFY.gliders : IDENTIFY.ships),
  });
}

function courseOf({ dx, dy }: Identity): "orthogonal" | "diagonal" | "oblique" {
  return !dx || !dy ? "orthogonal" : Math.abs(dx) === Math.abs(dy) ? "diagonal" : "oblique";
}

/** As a fraction of c, which is a cell a generation: c/4, 2c/5 or (2,1)c/6. */
function speedOf(identity: Identity): string {
  const { period, dx, dy } = identity;
  const [short = 0, long = 0] = [dx, dy].map(Math.abs).sort((one, other) => one - other);
  if (courseOf(identity) === "oblique") return `(${long},${short})c/${period}`;
  const divisor = (one: number, other: number): number =>
    other ? divisor(other, one % other) : one;
  const [cells, generations] = [long, period ?? 1].map((it) => it / divisor(long, period ?? 1));
  return `${cells === 1 ? "" : cells}c${generations === 1 ? "" : `/${generations}`}`;
}
