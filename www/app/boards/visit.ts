// Which board the page shows: the one that the tab had, that of the link in the address, or the
// one last edited.

import type { Core, Feature } from "../../element/core/feature.js";
import { tours } from "../../element/tour/index.js";
import { Universe } from "../../engine/universe.js";
import { isLink, openLink, readLink } from "../../share/link.js";
import { checkedScene } from "../../share/scene.js";
import type { Autosave } from "./autosave.js";
import { type Edit, listBoards, purge } from "./database.js";
import { beforeLeaving, keeping } from "./in-page.js";
import { type Migration, migrate } from "./migration.js";
import { type Place, placeOf, returnTo } from "./place.js";
import { storeLeftBehind } from "./rescue.js";
import { sizeFor } from "./screen-size.js";
import { readTab, writeTab } from "./tab.js";
import { BOARDS } from "./words.js";

const linkInAddress = () => (isLink(location.hash) ? location.hash : "");
const plainAddress = () => location.pathname + location.search;

/** Storage may be blocked, and then there is simply nothing in it. */
const orNothing = <Value>(work: Promise<Value>) => work.catch(() => null);

export class Visit {
  /** Records of version 1 that could not be read. */
  damaged = 0;
  /** The link in the address, once it has been opened. */
  #link = "";
  /** The visitor's own board, from before a reload. */
  #own: Place | undefined;
  /** The first document that was seen. */
  #first: number | null = null;

  constructor(
    private readonly core: Core,
    private readonly autosave: Autosave,
  ) {
    // The first soup must not flash by on the way to a kept board.
    core.flag("arriving", () => this.#first === null);
    core.state.worthReturning.push((document) => document >= (this.#first ?? Infinity));
    this.#guideTours();
    this.#inTurn(() => this.#arrive().finally(() => this.#reveal()));
    addEventListener("hashchange", () => this.#followAddress());
  }

  /** The tour of a shared board is its author's, and the visitor reads it as in a post. */
  #guideTours(): void {
    const [{ state }, tour, { autosave }] = [this.core, this.core.use(tours), this];
    if (!tour) return;
    const link = () =>
      state.loaded && tour.stops.length ? autosave.current.shared?.link : undefined;
    tour.isInMaking = () => !link();
    state.ui.watch(
      () => link() && state.status?.scene,
      (scene) => {
        // With no tool, a finger scrolls.
        if (scene) state.chooseTool(null);
        else state.chooseTool(state.tool ?? "draw");
        if (scene && autosave.current.isKept && !state.status?.isTouched)
          this.#inTurn(() => this.#recallOriginal(link() ?? ""));
      },
    );
  }

  async #recallOriginal(link: string): Promise<void> {
    const { game } = this.core.state;
    const [{ scene }, { pattern }] = [game.status, checkedScene(await readLink(link))];
    if (scene === game.status.scene) game.open(game.parse(pattern), "original");
  }

  /** What was open before this was never seen, and is nothing to go back to. */
  #reveal(): void {
    if (this.#first !== null) return;
    this.#first = this.core.state.game.status.document;
    this.core.state.ui.invalidate();
    this.autosave.own = null;
  }

  /** One visit's steps never overlap, and `ready` waits for them. */
  #inTurn(step: () => Promise<unknown>): void {
    const { state, loader } = this.core;
    const done = loader.settled.then(() => state.loaded && step());
    loader.holdReady(done.catch((error) => state.fail(error)).then(() => this.#mentionDamage()));
  }

  #mentionDamage(): void {
    const [{ state }, count] = [this.core, this.autosave.unopened];
    this.autosave.unopened = 0;
    if (count) state.tell({ text: () => state.ui.say(BOARDS.damaged, { count }), lasting: true });
  }

  async #arrive(): Promise<void> {
    const [{ state, stage }, { autosave }] = [this.core, this];
    const [link, tab] = [linkInAddress(), readTab()];
    state.preferences.setAuthors(sizeFor(stage.canvas) ?? {});
    this.#own = tab?.own;
    await orNothing(storeLeftBehind());
    const migration: Migration = (await orNothing(migrate(this.core, link))) ?? { damaged: 0 };
    this.damaged = migration.damaged;

    let fault: unknown;
    const openAsked = async () => {
      if (tab?.link === link && (await returnTo(autosave, tab, () => this.#reveal()))) return true;
      if (!link) return false;
      if (await this.#openMigrated(migration.linked)) return true;
      fault = await this.#openLink(link).catch((error) => error);
      return !fault;
    };
    if (await openAsked()) this.#link = link;
    else {
      const { boards = [], damaged = 0 } = (await orNothing(listBoards())) ?? {};
      const isOpen =
        (await autosave.open(boards.map(({ id }) => id))) ||
        (await this.#openMigrated(migration.own));
      // Once there is later work, My boards is where an old fault is mentioned.
      if (!isOpen || migration.own) autosave.unopened += migration.damaged;
      autosave.unopened += damaged;
      if (!isOpen) this.#welcome(!link && !autosave.unopened && !tab?.isLost);
      if (tab?.isLost && !link) autosave.host.tell("notBack", autosave.current);
    }
    if (fault) state.fail(fault);
    this.#followBoards();
    orNothing(purge());
  }

  get #isWelcoming(): boolean {
    const { state, playback } = this.core;
    return (
      playback.playing && state.flicker !== null && !state.status?.isEdited && !state.patternName
    );
  }

  #remember(): void {
    const [{ autosave }, link] = [this, this.#link];
    // A soup that still plays by itself is not worth coming back to: a new one will.
    const place = this.#isWelcoming ? { ids: [] } : placeOf(autosave, autosave.current);
    const own = autosave.own ? placeOf(autosave, autosave.own) : this.#own;
    writeTab({ ...place, link, own: autosave.current.shared ? own : undefined });
  }

  #followBoards(): void {
    const { autosave } = this;
    this.core.state.ui.watch(
      () => `${autosave.current.id} ${autosave.current.isKept}`,
      () => {
        const { current } = autosave;
        // The address must not name a board that is no longer shown.
        if (this.#link && current.shared?.link !== this.#link) {
          if (linkInAddress() === this.#link) history.replaceState(null, "", plainAddress());
          this.#link = "";
        }
        // A tab that crashes gets no last word.
        if (current.isKept) writeTab({ ids: [current.copyId, current.id], link: this.#link });
      },
    );
    addEventListener("pagehide", () => this.#remember());
    document.addEventListener("visibilitychange", () => document.hidden && this.#remember());
  }

  async #openMigrated(edit: Edit | undefined): Promise<boolean> {
    if (!edit) return false;
    const { id, texts, look, shared } = edit;
    return (await this.autosave.open([id])) || this.autosave.show(texts, look, { shared });
  }

  async #openLink(link: string, offersEarlierWork = true): Promise<void> {
    const { state, playback } = this.core;
    const listed = offersEarlierWork ? await orNothing(listBoards()) : null;
    const opened = () => {
      playback.pause();
      this.autosave.adopt({ shared: { link } });
      this.#link = linkInAddress() === link ? link : "";
      this.core.use(tours)?.begin();
    };
    await openLink(state, link, { opened });
    const earlier = listed?.boards.find(({ shared }) => shared?.link === link);
    if (!earlier) return;
    state.tell({
      text: () => state.ui.say(BOARDS.workedBefore),
      offer: [BOARDS.carryOn, () => this.open(earlier.id)],
    });
  }

  /** Stores the board on screen, asks if that failed, and then goes on. */
  #leave(step: () => Promise<unknown>, stay?: () => void): void {
    const pauseAndStep = () => {
      this.core.playback.pause();
      return step();
    };
    this.#inTurn(async () => {
      await this.autosave.flush();
      // A step that had to ask first takes a turn of its own.
      if (!this.autosave.current.failure) return pauseAndStep();
      return beforeLeaving(this.core, this.autosave, () => this.#inTurn(pauseAndStep), stay);
    });
  }

  #followAddress(): void {
    const link = linkInAddress();
    if (link === this.#link) return;
    const stay = () => history.replaceState(null, "", plainAddress() + this.#link);
    this.#leave(() => (link ? this.#openLink(link) : this.#openOwn()), stay);
  }

  /** The one that was left for a link. A shared board is never the visitor's own. */
  async #openOwn(): Promise<void> {
    const [{ autosave }, { game }] = [this, this.core.state];
    const { own } = autosave;
    if (own?.description) {
      game.apply(game.status.wayBack === own.document ? "goBack" : { openParked: own.document });
      return;
    }
    const place = own ? placeOf(autosave, own) : this.#own;
    if (place && (await returnTo(autosave, place))) return;
    const { boards = [] } = (await orNothing(listBoards())) ?? {};
    const ids = boards.filter(({ shared }) => !shared).map(({ id }) => id);
    if (!(await autosave.open(ids))) this.#openNew(this.core.state.density);
  }

  /** A first visit opens on a playing soup, unless there is something to read first. */
  #welcome(mayPlay: boolean): void {
    this.#openNew(this.core.state.density);
    this.core.playback.autoplay(mayPlay);
  }

  /** Under Life, at the size and with the edges that the visitor prefers. */
  #openNew(percent: number): void {
    const { state } = this.core;
    const { columns, rows, edges } = state.preferences.usual;
    const board = Object.assign(new Universe(columns, rows), { edges });
    const soup = percent ? { percent, seed: board.randomize(percent) } : null;
    state.game.open(board, { reopen: { columns, rows, view: null, follow: false, soup } });
  }

  open(id: string): void {
    this.#leave(() => this.autosave.open([id]));
  }

  follow(link: string): void {
    if (link === linkInAddress()) this.backToSent(link);
    else location.hash = link;
  }

  openBlank(): void {
    this.#leave(async () => this.#openNew(0));
  }

  backToOwn(): void {
    this.#leave(async () => {
      if (linkInAddress()) history.pushState(null, "", plainAddress());
      await this.#openOwn();
    });
  }

  /** Opens a shared board anew. What was done to it stays in My boards. */
  backToSent(link: string): void {
    this.#leave(() => this.#openLink(link, false));
  }
}

export const visiting: Feature<Visit> = { add: (core) => new Visit(core, core.need(keeping)) };
