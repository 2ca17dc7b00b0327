// Tabs of the app with no page: the real engine, autosave and database code, over a stand-in browser.
import "fake-indexeddb/auto";
import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import { importSource } from "./source.js";

setFlagsFromString("--wasm-max-mem-pages=768");
setFlagsFromString("--expose-gc");
const collect = runInNewContext("gc");

const held = new Set();
const locks = {
  async request(name, _, use) {
    if (held.has(name)) return use(null);
    held.add(name);
    await use({});
    held.delete(name);
  },
  query: async () => ({ held: [...held].map((name) => ({ name })) }),
};
Object.defineProperty(globalThis, "navigator", { value: { locks }, configurable: true });
// The real ones would keep Node running.
globalThis.BroadcastChannel = class {
  postMessage() {}
};
globalThis.MessageChannel = class {
  port1 = {};
  port2 = { postMessage: () => setImmediate(() => this.port1.onmessage()) };
};

export const vida = await importSource(
  ...["init", "game", "universe"].map((name) => `engine/${name}.ts`),
  ...["autosave", "place", "database"].map((name) => `app/boards/${name}.ts`),
  "element/core/preferences.ts",
  "share/annotations.ts",
);
await vida.init();

export class Tab {
  language = "en";
  told = [];
  game = new vida.Game({ boardChanged() {}, viewChanged() {}, statusChanged() {}, drawingTime: 0 });
  preferences = new vida.Preferences(() => this.game.status.document);
  autosave = new vida.Autosave(this);

  constructor() {
    this.game.listen((news) => this.autosave.hear(news));
    this.game.setCanvas(600, 400);
    this.game.apply("loadEmpty");
  }

  changed() {}

  tell(what) {
    this.told.push(what);
  }

  async close() {
    await this.autosave.flush();
    this.autosave.current.release();
    await this.autosave.current.settled;
  }
}

/** Each kept board, by id. */
export async function storedBoards() {
  const { boards } = await vida.listBoards();
  const read = await Promise.all(boards.map(({ id }) => vida.readBoard(id)));
  return new Map(read.map(({ record, texts }) => [record.id, { name: record.name, ...texts }]));
}

export async function emptyStorage() {
  for (const { id } of (await vida.listBoards()).boards) await vida.amendBoard(id, { deleted: 1 });
  await vida.purge();
}

export async function freeClosedTabs() {
  collect();
  await new Promise((resolve) => setTimeout(resolve));
}

export async function withFullStorage(work) {
  const { put } = IDBObjectStore.prototype;
  IDBObjectStore.prototype.put = () => {
    throw new DOMException("Full", "QuotaExceededError");
  };
  return work().finally(() => Object.assign(IDBObjectStore.prototype, { put }));
}

export async function withFullMemory(work) {
  const boards = [];
  for (const side of [8192, 2048, 512, 128]) {
    try {
      for (;;) boards.push(new vida.Universe(side, side));
    } catch {}
  }
  return work().finally(() => boards.map((board) => board.free()));
}
