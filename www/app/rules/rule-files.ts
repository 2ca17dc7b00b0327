// The rule files that the page has been given, kept in IndexedDB where it may be.

import { type DBSchema, type IDBPDatabase, openDB } from "idb";
import type { Feature } from "../../element/core/feature.js";
import { isVidaError } from "../../engine/errors.js";
import type { Universe } from "../../engine/universe.js";
import { ruleTextOf } from "../../engine/universe.js";
import type { Ui } from "../../ui/ui.js";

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

export const isRuleFile = (stored: Partial<RuleFile> | null): stored is RuleFile =>
  stored?.version === VERSION && typeof stored.name === "string" && typeof stored.text === "string";

/** The file of a universe's rule, if it has one. */
export function fileOf(universe: Universe): RuleFile | null {
  const [name, text] = [universe.rule, ruleTextOf(universe)];
  return text === name ? null : { version: VERSION, name, text };
}

/** The name of the rule that an error could not find, if it is of that kind. */
export function missingRule(error: unknown): string | null {
  const isMissing = isVidaError(error) && /^(unknown|bad|odd)-rule$/.test(error.details.reason);
  return isMissing ? String(error.details.rule) : null;
}

export class RuleFiles {
  files: readonly RuleFile[] = [];

  /** The keys whose last change has not reached the database. */
  readonly #unstored = new Set<string>();

  constructor(ui: Ui) {
    ui.observe<RuleFiles>(this, ["files"]);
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

  /** Whether another file has its name. Blank lines and line ends make no difference. */
  clashes({ name, text }: RuleFile): boolean {
    const words = (text: string) => text.trim().replace(/\s*\n\s*/g, "\n");
    return words(this.find(name) ?? text) !== words(text);
  }

  /** Adds a file, unless there is one of its name. Says whether it did. */
  async keep(file: RuleFile | null): Promise<boolean> {
    if (!file) return false;
    await this.refresh();
    if (this.find(file.name) !== undefined) return false;
    await this.replace(file);
    return true;
  }

  async replace(file: RuleFile): Promise<void> {
    this.#hold(file);
    await this.#store(keyOf(file.name), file);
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

export const ruleFiles: Feature<RuleFiles> = { add: ({ state }) => new RuleFiles(state.ui) };
