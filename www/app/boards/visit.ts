// Which board the page shows: the one that the tab had, that of the link in the address, or the
// one last edited.
import type { Parts } from "../../element/parts.js";
import { annotationsOf } from "../../share/annotations.js";
import { isLink, openLink } from "../../share/link.js";
import { BOARDS } from "../../text/boards.js";
import { sizeFor } from "../screen-size.js";
import { beforeLeaving } from "./banners.js";
import { type Edit, listBoards, purge } from "./database.js";
import type { Keeper } from "./keeper.js";
import { type Migration, migrate } from "./migration.js";
import { type Place, placeOf, returnTo } from "./place.js";
import { storeLeftBehind } from "./rescue.js";
import { readTab, writeTab } from "./tab.js";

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

  constructor(
    private readonly parts: Parts,
    private readonly keeper: Keeper,
  ) {
    // The first soup must not flash by on the way to a kept board.
    parts.frame.toggleAttribute("data-arriving", true);
    this.#inTurn(() => this.#arrive().finally(() => this.#reveal()));
    addEventListener("hashchange", () => this.#followAddress());
  }

  /** What was open before this was never seen, and is nothing to go back to. */
  #reveal(): void {
    const { frame, state } = this.parts;
    if (!frame.hasAttribute("data-arriving")) return;
    frame.removeAttribute("data-arriving");
    const first = state.game.status.document;
    state.isWorthReturning = (document) => document >= first;
    this.keeper.own = null;
  }

  /** One visit's steps never overlap, and `ready` waits for them. */
  #inTurn(step: () => Promise<unknown>): void {
    const { state, loader } = this.parts;
    const done = loader.settled.then(() => state.loaded && step());
    loader.holdReady(done.catch((error) => state.fail(error)).then(() => this.#mentionDamage()));
  }

  #mentionDamage(): void {
    const [{ state }, count] = [this.parts, this.keeper.unopened];
    this.keeper.unopened = 0;
    if (count) state.tell({ text: () => state.ui.say(BOARDS.damaged, { count }), lasting: true });
  }

  async #arrive(): Promise<void> {
    const [{ state, stage }, { keeper }] = [this.parts, this];
    const [link, tab] = [linkInAddress(), readTab()];
    state.preferences.setAuthors(sizeFor(stage.canvas) ?? {});
    this.#own = tab?.own;
    await orNothing(storeLeftBehind());
    const migration: Migration = (await orNothing(migrate(this.parts, link))) ?? { damaged: 0 };
    this.damaged = migration.damaged;

    let fault: unknown;
    const openAsked = async () => {
      if (tab?.link === link && (await returnTo(keeper, tab, () => this.#reveal()))) return true;
      if (!link) return false;
      if (await this.#openMigrated(migration.linked)) return true;
      fault = await this.#openLink(link).catch((error) => error);
      return !fault;
    };
    if (await openAsked()) this.#link = link;
    else {
      const { boards = [], damaged = 0 } = (await orNothing(listBoards())) ?? {};
      const isOpen =
        (await keeper.open(boards.map(({ id }) => id))) ||
        (await this.#openMigrated(migration.own));
      // Once there is later work, My boards is where an old fault is mentioned.
      if (!isOpen || migration.own) keeper.unopened += migration.damaged;
      keeper.unopened += damaged;
      if (!isOpen) this.#welcome(!link && !keeper.unopened && !tab?.isLost);
      if (tab?.isLost && !link) keeper.host.tell("notBack", keeper.current);
    }
    if (fault) state.fail(fault);
    this.#followBoards();
    orNothing(purge());
  }

  get #isWelcoming(): boolean {
    const { state, playback } = this.parts;
    return (
      playback.playing && state.flicker !== null && !state.status?.isEdited && !state.patternName
    );
  }

  #remember(): void {
    const [{ keeper }, link] = [this, this.#link];
    // A soup that still plays by itself is not worth coming back to: a new one will.
    const place = this.#isWelcoming ? { ids: [] } : placeOf(keeper, keeper.current);
    const own = keeper.own ? placeOf(keeper, keeper.own) : this.#own;
    writeTab({ ...place, link, own: keeper.current.shared ? own : undefined });
  }

  #followBoards(): void {
    const { keeper } = this;
    this.parts.state.ui.watch(
      () => `${keeper.current.id} ${keeper.current.isKept}`,
      () => {
        const { current } = keeper;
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
    return (await this.keeper.open([id])) || this.keeper.show(texts, look, { shared });
  }

  async #openLink(link: string, offersEarlierWork = true): Promise<void> {
    const { state, playback } = this.parts;
    const listed = offersEarlierWork ? await orNothing(listBoards()) : null;
    const opened = () => {
      playback.pause();
      this.keeper.adopt({ shared: { link } });
      this.#link = linkInAddress() === link ? link : "";
      if (annotationsOf(state.game).tour.length) state.toursAsked++;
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
      this.parts.playback.pause();
      return step();
    };
    this.#inTurn(async () => {
      await this.keeper.flush();
      // A step that had to ask first takes a turn of its own.
      if (!this.keeper.current.failure) return pauseAndStep();
      return beforeLeaving(this.parts, this.keeper, () => this.#inTurn(pauseAndStep), stay);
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
    const [{ keeper }, { game }] = [this, this.parts.state];
    const { own } = keeper;
    if (own?.description) {
      game.apply(game.status.wayBack === own.document ? "goBack" : { openParked: own.document });
      return;
    }
    const place = own ? placeOf(keeper, own) : this.#own;
    if (place && (await returnTo(keeper, place))) return;
    const { boards = [] } = (await orNothing(listBoards())) ?? {};
    const ids = boards.filter(({ shared }) => !shared).map(({ id }) => id);
    if (!(await keeper.open(ids))) this.#openNew(this.parts.state.density);
  }

  /** A first visit opens on a playing soup, unless there is something to read first. */
  #welcome(mayPlay: boolean): void {
    this.#openNew(this.parts.state.density);
    this.parts.playback.autoplay(mayPlay);
  }

  /** Under Life, at the size and with the edges that the visitor prefers. */
  #openNew(percent: number): void {
    const { state, engine } = this.parts;
    const { columns, rows, edges } = state.preferences.usual;
    const board = Object.assign(new engine.Universe(columns, rows), { edges });
    const soup = percent ? { percent, seed: board.randomize(percent) } : null;
    state.game.open(board, { reopen: { columns, rows, view: null, follow: false, soup } });
  }

  open(id: string): void {
    this.#leave(() => this.keeper.open([id]));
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
