// Which board the page shows: the one that the tab had, that of the link in the address, or the
// one last edited.
import type { Parts } from "../../element/parts.js";
import { isVidaError } from "../../engine/errors.js";
import { annotationsOf } from "../../share/annotations.js";
import { isLink, openLink } from "../../share/link.js";
import { BOARDS } from "../../text/boards.js";
import { sizeFor } from "../screen-size.js";
import { type Edit, listBoards, purge, readBoard } from "./database.js";
import type { Keeper } from "./keeper.js";
import { type Migration, migrate } from "./migration.js";
import type { BoardRecord } from "./record.js";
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
  #ownId: string | null = null;
  /** Boards that failed to open, and are still to be mentioned. */
  #unopened = 0;

  constructor(
    private readonly parts: Parts,
    private readonly keeper: Keeper,
  ) {
    // The first soup must not flash by on the way to a kept board.
    parts.frame.toggleAttribute("data-arriving", true);
    this.#inTurn(() => this.#arrive().finally(() => parts.frame.removeAttribute("data-arriving")));
    addEventListener("hashchange", () => this.#followAddress());
  }

  /** One visit's steps never overlap, and `ready` waits for them. */
  #inTurn(step: () => Promise<unknown>): void {
    const { state, loader } = this.parts;
    const done = loader.settled.then(() => state.loaded && step());
    loader.holdReady(done.catch((error) => state.fail(error)).then(() => this.#mentionDamage()));
  }

  #mentionDamage(): void {
    const [{ state }, count] = [this.parts, this.#unopened];
    this.#unopened = 0;
    if (count) state.tell({ text: () => state.ui.say(BOARDS.damaged, { count }), lasting: true });
  }

  async #arrive(): Promise<void> {
    const { state } = this.parts;
    const [link, tab] = [linkInAddress(), readTab()];
    this.keeper.adopt({ isOwn: true });
    this.#ownId = tab?.ownId ?? null;
    await orNothing(storeLeftBehind());
    const migration: Migration = (await orNothing(migrate(this.parts, link))) ?? { damaged: 0 };
    this.damaged = migration.damaged;

    let fault: unknown;
    const openAsked = async () => {
      if (tab?.link === link && (await this.#openFirst(tab.ids))) return true;
      if (
        tab?.link === link &&
        tab.draft &&
        this.#tryToShow(tab.draft.texts, tab.draft.look, tab.draft)
      )
        return true;
      if (!link) return false;
      if (await this.#openMigrated(migration.linked)) return true;
      fault = await this.#openLink(link).catch((error) => error);
      return !fault;
    };
    if (await openAsked()) this.#link = link;
    else {
      const { boards = [], damaged = 0 } = (await orNothing(listBoards())) ?? {};
      const isOpen =
        (await this.#openFirst(boards.map(({ id }) => id))) ||
        (await this.#openMigrated(migration.own));
      // Once there is later work, My boards is where an old fault is mentioned.
      if (!isOpen || migration.own) this.#unopened += migration.damaged;
      this.#unopened += damaged;
      if (!isOpen) await this.#welcome(!link && !this.#unopened);
    }
    state.look("forget");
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

  #followBoards(): void {
    const { keeper } = this;
    // A soup that still plays by itself is not worth coming back to: a new one will.
    const remember = () => writeTab(keeper, this.#link, this.#ownId, !this.#isWelcoming);
    this.parts.state.ui.watch(
      () => `${keeper.current?.id} ${keeper.current?.isKept}`,
      () => {
        const { current } = keeper;
        if (current?.isKept && !current.shared) this.#ownId = current.id;
        // The address must not name a board that is no longer shown.
        if (this.#link && current?.shared?.link !== this.#link) {
          if (linkInAddress() === this.#link) history.replaceState(null, "", plainAddress());
          this.#link = "";
        }
        // A tab that crashes gets no last word.
        if (current?.isKept) remember();
      },
    );
    addEventListener("pagehide", remember);
    document.addEventListener("visibilitychange", () => document.hidden && remember());
  }

  #tryToShow(...board: Parameters<Keeper["show"]>): boolean {
    try {
      this.keeper.show(...board);
      return true;
    } catch (error) {
      if (isVidaError(error) && error.code === "out-of-memory") throw error;
      this.#unopened++;
      return false;
    }
  }

  /** Opens the first of some kept boards that can be. */
  async #openFirst(ids: string[]): Promise<boolean> {
    for (const id of ids) {
      const { record, texts } = (await orNothing(readBoard(id))) ?? {};
      if (record && texts && this.#tryToShow(texts, record.look, { record })) return true;
    }
    return false;
  }

  async #openMigrated(edit: Edit | undefined): Promise<boolean> {
    if (!edit) return false;
    return (
      (await this.#openFirst([edit.id])) ||
      this.#tryToShow(edit.texts, edit.look, { shared: edit.shared, isOwn: true })
    );
  }

  async #openLink(link: string, offersEarlierWork = true): Promise<void> {
    const { state, playback } = this.parts;
    const listed = offersEarlierWork ? await orNothing(listBoards()) : null;
    await openLink(this.parts, link, () => {
      playback.pause();
      this.keeper.adopt({ shared: { link } });
      this.#link = linkInAddress() === link ? link : "";
      if (annotationsOf(state).current.tour.length) state.toursAsked++;
    });
    const earlier = listed?.boards.find(({ shared }) => shared?.link === link);
    if (!earlier) return;
    state.tell({
      text: () => state.ui.say(BOARDS.workedBefore),
      offer: [BOARDS.carryOn, () => this.open(earlier)],
    });
  }

  /** Stores the board on screen, asks if that failed, and then goes on. */
  #leave(step: () => Promise<unknown>, stay?: () => void): void {
    this.#inTurn(async () => {
      await this.keeper.flush();
      // A step that had to ask first takes a turn of its own.
      if (!this.keeper.current?.failure) return step();
      return this.keeper.beforeLeaving(() => this.#inTurn(step), stay);
    });
  }

  #followAddress(): void {
    const link = linkInAddress();
    if (link === this.#link) return;
    const stay = () => history.replaceState(null, "", plainAddress() + this.#link);
    this.#leave(async () => {
      await (link ? this.#openLink(link) : this.#openOwn());
      this.parts.state.look("forget");
    }, stay);
  }

  /** A shared board is never the visitor's own: with none of theirs kept, they get a new soup. */
  async #openOwn(): Promise<void> {
    const { boards = [] } = (await orNothing(listBoards())) ?? {};
    const ids = boards.filter(({ shared }) => !shared).map(({ id }) => id);
    if (await this.#openFirst(this.#ownId ? [this.#ownId, ...ids] : ids)) return;
    await this.#sowOwn();
  }

  /** A first visit opens on a playing soup, unless there is something to read first. */
  async #welcome(mayPlay: boolean): Promise<void> {
    const { playback, stage } = this.parts;
    if (sizeFor(stage.canvas)) await this.#sowOwn();
    playback.autoplay(mayPlay);
    // What plays by itself is only looked at, and is kept once it is edited.
    if (playback.playing) this.keeper.adopt();
  }

  async #sowOwn(): Promise<void> {
    const { state, loader, playback, stage } = this.parts;
    const size = sizeFor(stage.canvas);
    playback.pause();
    loader.replace(() => state.game.apply("loadEmpty"));
    if (size) state.game.apply({ resize: { ...size, by: "other" } });
    this.keeper.adopt({ isOwn: true });
    await state.game.run({ sow: { percent: state.settings.density, seed: null, load: true } }).done;
  }

  open({ id }: BoardRecord): void {
    this.#leave(() => this.#openFirst([id]));
  }

  backToOwn(): void {
    this.#leave(async () => {
      if (linkInAddress()) history.pushState(null, "", plainAddress());
      await this.#openOwn();
      this.parts.state.look("forget");
    });
  }

  /** Opens a shared board anew. What was done to it stays in My boards. */
  backToSent(link: string): void {
    this.#leave(() => this.#openLink(link, false));
  }
}
