// Opens a link on the real engine, with no page around it.
import { readFileSync } from "node:fs";
import { deflateSync } from "node:zlib";
import { Preferences } from "../../www/element/core/preferences.js";
import { isVidaError } from "../../www/engine/errors.js";
import { Game } from "../../www/engine/game.js";
import { init } from "../../www/engine/init.js";
import { openLink } from "../../www/share/link.js";

let game: Game | undefined;
let hasOpened = false;

export async function fuzz(bytes) {
  await init();
  game ??= new Game({ boardChanged() {}, viewChanged() {}, statusChanged() {}, drawingTime: 0 });
  const parts = { game, preferences: new Preferences(() => 0) };
  // If the stand-in for the page were wrong, every link would pass for a damaged one.
  if (!hasOpened) await openLink(parts, readFileSync("tests/fixtures/link-v1.txt", "utf8").trim());
  hasOpened = true;
  // The checksum would turn nearly every mutation away, so each is also tried as a link's content.
  for (const fragment of [String(bytes), `#v1.${deflateSync(bytes).toString("base64url")}`]) {
    await openLink(parts, fragment).then(
      () => game?.frame("cells"),
      (error) => {
        if (!isVidaError(error)) throw error;
      },
    );
    // After a trap the game would stay borrowed, and this would throw.
    game.apply("pause");
  }
}
