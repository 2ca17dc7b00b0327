// The rule files that the page has been given, kept in IndexedDB where it may be.

import { type DBSchema, type IDBPDatabase, openDB } from "idb";
import type { Parts } from "../../element/parts.js";
import { isVidaError } from "../../engine/errors.js";
import type { Universe } from "../../engine/universe.js";

const VERSION = 1;

export interface RuleFile {
  version: typeof VERSION;
  name: string;
  text: string;
}

interface Schema extends DBSchema {
  files: { key: string; value: Partial<RuleFile> | null };
}

const keyOf = (name: string) => name.trim().toLowerCase();

const isRuleFile = (stored: Partial<RuleFile> | null): stored is RuleFile =>
  stored?.version === VERSION && typeof stored.name === "string" && typeof stored.text === "string";

/** The name of the rule that an error could not find, if it is of that kind. */
export function missingRule(error: unknown): string | null {
  const isMissing = isVidaError(error) && /^(unknown|bad|odd)-rule$/.test(error.details.reason);
  return isMissing ? String(error.details.rule) : null;
}

export class Shelf {
  files: readonly RuleFile[] = [];

  /** The keys whose last change has not reached the database. */
  readonly #unstored = new Set<string>();

  constructor(private readonly parts: Parts) {
    parts.state.ui.observe<Shelf>(this, ["files"]);
  }

  find(name: string | null): string | undefined {
    return this.files.find((file) => keyOf(file.name) === keyOf(name ?? ""))?.text;
  }

  /** Another tab may have been given more. */
  async refresh(): Promise<void> {
    const stored = (await withDatabase((database) => database.getAll("files"))) ?? [];
    for (const file of stored.filter(isRuleFile))
      if (!this.#unstored.has(keyOf(file.name))) this.#hold(file);
  }

  /** Keeps the file of a universe's rule, if it has one. */
  async keep(universe: Universe): Promise<void> {
    const [name, text] = [universe.rule, this.parts.engine.ruleTextOf(universe)];
    if (text === name) return;
    const file: RuleFile = { version: VERSION, name, text };
    this.#hold(file);
    await this.#store(keyOf(name), file);
  }

  async forget(name: string): Promise<void> {
    this.files = this.#allBut(name);
    await this.#store(keyOf(name), null);
  }

  async #store(key: string, file: RuleFile | null): Promise<void> {
    this.#unstored.add(key);
    await withDatabase(async (database) => {
      await (file ? database.put("files", file, key) : database.delete("files", key));
      this.#unstored.delete(key);
    });
  }

  #hold(file: RuleFile): void {
    if (this.find(file.name) === file.text) return;
    this.files = [...this.#allBut(file.name), file].sort((a, b) => a.name.localeCompare(b.name));
  }

  #allBut(name: string): RuleFile[] {
    return this.files.filter((file) => keyOf(file.name) !== keyOf(name));
  }
}

/** Where storage is blocked or full, files last for the visit. A board carries its own anyway. */
async function withDatabase<Result>(
  work: (database: IDBPDatabase<Schema>) => Promise<Result>,
): Promise<Result | undefined> {
  try {
    const database = await openDB<Schema>("vida-rules", VERSION, {
      upgrade: (created) => created.createObjectStore("files"),
    });
    return await work(database).finally(() => database.close());
  } catch {
    return undefined;
  }
}
