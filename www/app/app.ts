// The entry of app.js: what the app's page adds to the element that blogs embed.
import { applyPreferences, connectHeader } from "./header.js";

// This script blocks the first paint, so the page never flashes the wrong language or theme.
applyPreferences();

document.addEventListener("DOMContentLoaded", () => {
  connectHeader();
});
