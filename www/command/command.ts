// What a subcommand is, and how it reads, prints and refuses.

import { createReadStream } from "node:fs";
import type { ParseArgsConfig } from "node:util";
import { isVidaError } from "../engine/errors.js";
import { explainError } from "../text/errors.js";
import { chooseLanguage, type Phrase, say, type Values } from "../text/language.js";
import { Ui } from "../ui/ui.js";
import { WORDS } from "./words.js";

export type Options = Record<string, string | boolean | undefined>;

export interface Command {
  help: Phrase;
  options: NonNullable<ParseArgsConfig["options"]>;
  /** Gives the exit code. */
  act(subject: string, options: Options): Promise<number>;
}

export const language = chooseLanguage(new Intl.NumberFormat().resolvedOptions().locale);
export const speak = (phrase: Phrase, values?: Values) => say(language, phrase, values);
/** For the sentences that the page has too. */
export const ui = new Ui(() => language);

export class Refusal extends Error {
  constructor(phrase: Phrase, values?: Values) {
    super(speak(phrase, values));
  }
}

const written = (stream: NodeJS.WriteStream, text: string) =>
  new Promise<unknown>((done) => stream.write(`${text}\n`, done));

export const print = (text: string) => written(process.stdout, text);

export function complain(error: unknown, place = ""): Promise<unknown> {
  const { code, path, message = String(error) }: Partial<NodeJS.ErrnoException> = Object(error);
  const ofFile =
    path && speak(code === "ENOENT" ? WORDS.noFile : WORDS.badFile, { path, code: code ?? "" });
  const sentence = isVidaError(error) ? explainError(language, error) : (ofFile ?? message);
  return written(
    process.stderr,
    `vida: ${place && `${place}: `}${sentence.replace(/\p{Cc}+/gu, " ")}`,
  );
}

/** A file, or standard input for "-". `check` hears the length so far, and throws to stop. */
export async function readInput(
  path: string,
  check: (length: number) => void,
): Promise<Uint8Array> {
  const chunks: Buffer[] = [];
  let length = 0;
  try {
    for await (const chunk of path === "-" ? process.stdin : createReadStream(path)) {
      length += chunk.length;
      check(length);
      chunks.push(chunk);
    }
  } catch (error) {
    throw isVidaError(error) ? error : Object.assign(Object(error), { path });
  }
  return Buffer.concat(chunks);
}

export function wholeOption(
  options: Options,
  name: string,
  min: number,
  max: number,
): number | undefined {
  const text = options[name];
  if (text === undefined) return undefined;
  if (/^\d+$/.test(String(text)) && Number(text) >= min && Number(text) <= max) return Number(text);
  throw new Refusal(WORDS.notWhole, { option: `--${name}`, min, max });
}

export function choiceOption<Word extends string>(
  options: Options,
  name: string,
  words: Word[],
): Word | undefined {
  const word = words.find((word) => word === options[name]);
  if (word || options[name] === undefined) return word;
  throw new Refusal(WORDS.notChoice, { option: `--${name}`, choices: words.join(", ") });
}
