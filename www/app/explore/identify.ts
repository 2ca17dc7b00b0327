// Identify: what the board or the selection is, told from a copy.
import { tellOutlook } from "../../element/challenge/sentences.js";
import type { Parts } from "../../element/parts.js";
import type { Outlook, Portrait, Subject } from "../../engine/game.js";
import type { Identity } from "../../engine/types.js";
import { TEXT } from "../../text/element.js";
import { IDENTIFY, KINDS } from "../../text/identify.js";
import { button } from "../../ui/controls.js";
import { icon } from "../../ui/icons.js";
import type { Child, Live, Ui } from "../../ui/ui.js";
import { copyButton } from "../clipboard.js";
import { showDialog } from "../dialog.js";
import { APP_ICONS } from "../icons.js";
import { Errand } from "./errand.js";

class Inspection {
  portrait: Portrait | null = null;
  outlook: Outlook | null = null;
  generation = 0;
  readonly errand: Errand;

  constructor(
    readonly parts: Parts,
    ui: Ui,
    readonly subject: Subject,
  ) {
    this.errand = new Errand(ui);
    ui.observe(this);
  }

  forget(): void {
    this.errand.reset();
    this.portrait = this.outlook = null;
  }

  identify(): void {
    const { game, summary } = this.parts.state;
    this.forget();
    this.generation = summary.generation;
    this.errand.run(
      (progress) => game.ask({ identify: this.subject }, "portrait", progress),
      ({ portrait }) => Object.assign(this, { portrait }),
    );
  }

  runAhead(): void {
    this.errand.run(
      (progress) => this.parts.state.game.ask({ runAhead: this.subject }, "outlook", progress),
      ({ outlook }) => Object.assign(this, { outlook }),
    );
  }
}

export function identifySection(parts: Parts, ui: Ui): HTMLElement {
  const inspection = new Inspection(parts, ui, "board");
  parts.state.ui.watch(
    () => parts.state.game.status.edition,
    () => inspection.forget(),
  );
  return ui.h(
    "div",
    { class: "section" },
    button(ui, {}, () => inspection.identify(), icon(APP_ICONS.identify), IDENTIFY.title),
    card(ui, inspection),
  );
}

export function identifySelection(parts: Parts): void {
  parts.playback.pause();
  showDialog(parts, IDENTIFY.selection, (ui, _, closed) => {
    const inspection = new Inspection(parts, ui, "selection");
    closed.then(() => inspection.forget());
    inspection.identify();
    return [card(ui, inspection)];
  });
}

function card(ui: Ui, inspection: Inspection): HTMLElement {
  const { parts, errand } = inspection;
  const earlier = () => {
    const { portrait, generation } = inspection;
    const hasRun = portrait && generation !== parts.state.summary.generation;
    return hasRun ? ui.say(IDENTIFY.earlier, { generation }) : "";
  };
  return ui.h(
    "div",
    { class: "portrait" },
    ui.h("p", { class: "verdict", "aria-live": "polite" }, () =>
      inspection.portrait ? headline(ui, inspection.portrait) : "",
    ),
    ui.fill(
      ui.h("div", { class: "section" }),
      () => inspection.portrait,
      (ui) => (inspection.portrait ? particulars(ui, inspection, inspection.portrait) : []),
    ),
    ui.h("p", { "aria-live": "polite" }, () => {
      const outlook = inspection.portrait?.settled ?? inspection.outlook;
      return outlook && tellOutlook(ui, outlook);
    }),
    ui.h("p", { class: "hint" }, () =>
      inspection.subject === "selection" && inspection.portrait
        ? ui.say(IDENTIFY.alone, { generation: inspection.generation })
        : "",
    ),
    ui.h("p", { class: "hint" }, earlier),
    errand.view(),
  );
}

function particulars(ui: Ui, inspection: Inspection, portrait: Portrait): Node[] {
  const { identity, name, fired, code, parts, populations } = portrait;
  if (portrait.settled) return [];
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
  const copy = copyButton(inspection.parts, ui, () => code);
  return [
    ui.h(
      "dl",
      { class: "facts" },
      ...fact(IDENTIFY.name, name, name),
      ...fact(IDENTIFY.fired, fired && !firesGliders(portrait), fired),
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

function firesGliders({ fired }: Portrait): boolean {
  return fired?.[0].toLowerCase() === "glider";
}

function headline(ui: Ui, portrait: Portrait): string {
  if (portrait.settled) return ui.say(IDENTIFY.settled);
  const { identity } = portrait;
  return ui.say(KINDS[identity.kind], {
    period: identity.period ?? 0,
    speed: speedOf(identity),
    course: ui.say(IDENTIFY[courseOf(identity)]),
    fired: ui.say(firesGliders(portrait) ? IDENTIFY.gliders : IDENTIFY.ships),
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
