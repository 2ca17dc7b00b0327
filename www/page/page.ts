// The entry of page.js: the header and the article around the app's board. It needs no engine.

import { migrateProgress } from "./challenges.js";
import { applyPreferences, connectHeader } from "./header.js";
import { withholdHiddenBoards } from "./hidden-boards.js";
import { installForOffline } from "./offline.js";
import { addSpotlights } from "./spotlights.js";

// This script blocks the first paint, so the page never flashes the wrong language or theme.
applyPreferences();

// The page is parsed by now, but the element is not yet defined.
document.addEventListener(
  "readystatechange",
  () => {
    connectHeader();
    migrateProgress();
    addSpotlights();
    withholdHiddenBoards();
  },
  { once: true },
);

installForOffline();
