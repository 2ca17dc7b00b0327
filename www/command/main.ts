// The entry of the command `vida`. docs/command.md is its manual.

import { parseArgs } from "node:util";
import { addAttributes } from "../element/core/attributes.js";
import { FEATURES } from "../element/features.js";
import { init } from "../engine/init.js";
import { check } from "./check.js";
import { type Command, complain, print, Refusal, speak } from "./command.js";
import { identify } from "./identify.js";
import { picture } from "./picture.js";
import { posters } from "./posters.js";
import { run } from "./run.js";
import { WORDS } from "./words.js";

const COMMANDS = new Map<string, Command>(
  Object.entries({ run, identify, picture, posters, check }),
);

async function main([name = "--help", ...args]: string[]): Promise<number> {
  if (/^(--help|-h|help)$/.test(name)) return print(speak(WORDS.help)).then(() => 0);
  const command = COMMANDS.get(name);
  if (!command)
    throw new Refusal(WORDS.noCommand, { name, names: [...COMMANDS.keys()].join(", ") });
  const options = { ...command.options, help: { type: "boolean", short: "h" } } as const;
  const { values, positionals, tokens } = parseArgs({ args, options, strict: false, tokens: true });
  if (values.help) return print(speak(command.help)).then(() => 0);
  for (const token of tokens) {
    if (token.kind !== "option") continue;
    const type = command.options[token.name]?.type;
    if (type !== (token.value === undefined ? "boolean" : "string"))
      throw new Refusal(type ? WORDS[type] : WORDS.noOption, { option: token.rawName, name });
  }
  const [subject] = positionals;
  if (subject === undefined || positionals.length > 1)
    throw new Refusal(WORDS.oneSubject, { name });
  await init();
  for (const { attributes, controls } of FEATURES) addAttributes(attributes, controls);
  return command.act(subject, values);
}

// Whoever reads the output, such as `head`, may stop early.
process.stdout.on("error", () => process.exit(0));
process.exit(await main(process.argv.slice(2)).catch((error) => complain(error).then(() => 2)));
