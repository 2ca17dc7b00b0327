// The list of kept boards, in the Patterns panel.

import type { Core } from "../../element/core/feature.js";
import { keyName } from "../../element/core/keyboard.js";
import { TEXT } from "../../element/core/words.js";
import type { Phrase } from "../../text/language.js";
import { button, iconButton } from "../../ui/controls.js";
import { ICONS } from "../../ui/icons.js";
import { on, Ui } from "../../ui/ui.js";
import { APP_ICONS } from "../common/icons.js";
import { section } from "../common/widgets.js";
import type { Autosave } from "./autosave.js";
import { thumbnailOf } from "./cover.js";
import { amendBoard, changes, duplicateBoard, listBoards, nameOf } from "./database.js";
import type { BoardRecord } from "./record.js";
import type { Visit } from "./visit.js";
import { BOARDS } from "./words.js";

/** So many show until the rest are asked for, to keep the library within reach. */
const FIRST = 3;
const MAX_NAME = 80;

interface Listing {
  boards: BoardRecord[];
  damaged: number;
  showsAll: boolean;
  /** The latest comes first. */
  removed: BoardRecord[];
  isBlocked: boolean;
}

interface Row {
  element: HTMLElement;
  update(record: BoardRecord): void;
}

export class MyBoards {
  readonly element: HTMLElement;
  readonly #listing: Listing;
  readonly #list: HTMLElement;
  readonly #undo: HTMLElement;
  #rows = new Map<string, Row>();

  constructor(
    private readonly core: Core,
    private readonly autosave: Autosave,
    private readonly visit: Visit,
    ui: Ui,
    isOpen: () => boolean,
    quizzes: Node[],
    backup: Node[],
  ) {
    const listing = ui.observe<Listing>({
      boards: [],
      damaged: 0,
      showsAll: false,
      removed: [],
      isBlocked: false,
    });
    this.#listing = listing;
    this.#list = ui.h("ul", { class: "boards", "aria-label": BOARDS.title });
    const undoing = { hidden: () => !listing.removed.length, "data-own-undo": true };
    this.#undo = on(
      button(ui, undoing, () => this.#bringBack(), BOARDS.bringBack),
      "keydown",
      (event) => keyName(event) === "mod+z" && this.#bringBack(),
    );
    const refresh = async () =>
      isOpen() && Object.assign(listing, await listBoards().catch(() => ({ isBlocked: true })));
    changes.addEventListener("change", refresh);
    core.state.ui.watch(isOpen, refresh);
    ui.watch(
      () => listing.boards,
      () => this.#show(),
    );
    ui.watch(
      () => `${listing.showsAll} ${ui.language()} ${autosave.current.id}`,
      () => this.#show(),
    );

    const damaged = () => listing.damaged + visit.damaged;
    const count = () => listing.boards.length;
    this.element = section(
      ui,
      BOARDS.title,
      ui.h("p", { class: "hint", hidden: () => count() > 0 }, () =>
        listing.isBlocked ? BOARDS.blocked : BOARDS.none,
      ),
      this.#list,
      ui.h(
        "div",
        { class: () => (listing.removed.length ? "row spread removed" : "unseen") },
        ui.h("p", { class: "hint", "aria-live": "polite" }, () =>
          listing.removed[0]
            ? ui.say(BOARDS.removed, { name: nameOf(listing.removed[0], ui.language()) })
            : "",
        ),
        this.#undo,
      ),
      button(
        ui,
        { hidden: () => count() <= FIRST },
        () => Object.assign(listing, { showsAll: !listing.showsAll }),
        () => (listing.showsAll ? BOARDS.showFewer : ui.say(BOARDS.showAll, { count: count() })),
      ),
      ...quizzes,
      ui.h(
        "div",
        { class: "row fill" },
        button(ui, {}, () => this.#openBlank(), BOARDS.blank),
        ...backup,
      ),
      ui.h("p", { class: "problem", hidden: () => !damaged() }, () =>
        ui.say(BOARDS.damaged, { count: damaged() }),
      ),
    );
  }

  #openBlank(): void {
    const { state, stage } = this.core;
    this.visit.openBlank();
    stage.element.scrollIntoView({ block: "nearest" });
    state.announce(state.ui.say(TEXT.replaced));
  }

  /** Rows that keep their place are not touched, so that neither a press nor the focus is lost. */
  #show(): void {
    const [{ boards, showsAll }, before] = [this.#listing, this.#rows];
    const shown = showsAll ? boards : boards.slice(0, FIRST);
    this.#rows = new Map(
      shown.map((record) => [record.id, before.get(record.id) ?? this.#row(record)]),
    );
    for (const [id, { element }] of before) if (!this.#rows.has(id)) element.remove();
    shown.forEach((record, place) => {
      const { element, update } = this.#rows.get(record.id) as Row;
      update(record);
      const occupant = this.#list.children[place] ?? null;
      if (occupant !== element) this.#list.insertBefore(element, occupant);
    });
  }

  #row(first: BoardRecord): Row {
    const { state, stage } = this.core;
    const ui = new Ui(state.ui.language);
    const row = ui.observe({ record: first, isRenaming: false });
    const name = () => nameOf(row.record, ui.language());
    const action = (outline: string, phrase: Phrase, press: () => void) =>
      iconButton(ui, outline, () => ui.say(phrase, { name: name() }), press);

    const open = () => {
      this.visit.open(first.id);
      stage.element.scrollIntoView({ block: "nearest" });
    };
    const picture = ui.fill(
      ui.h("span"),
      () => row.record.thumbnail.join(),
      () => [thumbnailOf(row.record)],
    );
    const card = button(
      ui,
      {
        class: "card",
        title: name,
        "aria-current": () => this.autosave.current.id === first.id,
        hidden: () => row.isRenaming,
      },
      open,
      picture,
      ui.h(
        "span",
        {},
        ui.h("b", {}, name),
        ui.h("small", {}, () => captionOf(row.record, ui)),
      ),
    );

    const field = ui.h("input", {
      type: "text",
      maxlength: MAX_NAME,
      "aria-label": BOARDS.name,
      hidden: () => !row.isRenaming,
    });
    const rename = action(ICONS.draw, BOARDS.rename, () => {
      [row.isRenaming, field.value] = [true, name()];
      ui.flush();
      field.focus();
      field.select();
    });
    on(field, "keydown", (event) => {
      if (event.key === "Escape") field.value = name();
      if (event.key !== "Enter" && event.key !== "Escape") return;
      // The button must not take the same Enter for a press.
      event.preventDefault();
      rename.focus();
    });
    on(field, "blur", () => {
      const typed = field.value.trim();
      row.isRenaming = false;
      if (typed === name()) return;
      this.#try(() => amendBoard(first.id, { name: typed || null }));
    });

    const element = ui.h(
      "li",
      { class: "entry" },
      card,
      field,
      rename,
      action(APP_ICONS.copy, BOARDS.duplicate, () =>
        this.#try(async () => this.#reveal(await duplicateBoard(first.id, ui.language()))),
      ),
      action(ICONS.clear, BOARDS.remove, () => this.#remove(row.record)),
    );
    const update = (record: BoardRecord) => {
      row.record = record;
      ui.invalidate();
    };
    return { element, update };
  }

  /** Shows a board that has just been made, wherever in the list it falls. */
  async #reveal(id: string | null): Promise<void> {
    const [listed, { state }] = [await listBoards(), this.core];
    const place = listed.boards.findIndex((record) => record.id === id);
    const record = listed.boards[place];
    Object.assign(this.#listing, listed, place >= FIRST && { showsAll: true });
    state.ui.flush();
    if (!record) return;
    this.#rows.get(record.id)?.element.querySelector("button")?.focus();
    state.announce(state.ui.say(BOARDS.copied, { name: nameOf(record, state.language) }));
  }

  #remove(record: BoardRecord): void {
    this.#listing.removed = [record, ...this.#listing.removed];
    this.core.state.ui.flush();
    this.#undo.focus();
    this.#try(() => this.autosave.delete(record.id));
  }

  #bringBack(): void {
    const [removed, ...earlier] = this.#listing.removed;
    if (!removed) return;
    this.#try(async () => {
      await amendBoard(removed.id, { deleted: null });
      Object.assign(this.#listing, await listBoards(), { removed: earlier });
      this.core.state.ui.flush();
      if (!earlier.length) this.#list.querySelector("button")?.focus();
    });
  }

  /** The board on screen is stored first, since it may be the one. */
  #try(change: () => Promise<unknown>): void {
    const { state } = this.core;
    this.autosave
      .flush()
      .then(change)
      .catch(() => state.tell({ text: () => state.ui.say(BOARDS.unavailable) }));
  }
}

function captionOf({ edited, shared }: BoardRecord, ui: Ui): string {
  const date = new Date(edited);
  const year = date.getFullYear() === new Date().getFullYear() ? undefined : "numeric";
  const time = date.toLocaleString(ui.language(), {
    year,
    month: "short",
    day: "numeric",
    hour: "numeric",
    minute: "2-digit",
  });
  return shared ? `${time} · ${ui.say(BOARDS.fromLink)}` : time;
}
