// What the element watches while it is in a page: whether it is seen, language, and motion.
import { init, isStarted } from "../../engine/init.js";
import { languageOf } from "../../text/language.js";
import { lessMotion, type Playback } from "./playback.js";
import type { Store } from "./state.js";

/** Unpacks the engine once an element is within a screen of being seen, or the page is printed. */
export function startWhenNear(element: Element): void {
  if (isStarted()) return;
  // Whoever waits for it shows its failure.
  const start = () => init().catch(() => {});
  if (element.getBoundingClientRect().top < 2 * innerHeight) return void start();
  addEventListener("beforeprint", start);
  const watcher = new IntersectionObserver(
    (entries) => {
      if (!entries.some(({ isIntersecting }) => isIntersecting)) return;
      watcher.disconnect();
      start();
    },
    { rootMargin: "100%" },
  );
  watcher.observe(element);
}

/** Starts watching, and returns the way to stop. */
export function watchPage(state: Store, playback: Playback): () => void {
  const { host } = state;
  const page = host.ownerDocument;
  let intersects = false;
  const noteVisibility = () => {
    state.onScreen = (intersects || state.fullscreen) && !page.hidden;
    state.group.head.state.statusChanged();
  };
  const noteLanguage = () => {
    state.language = languageOf(host);
  };

  const viewport = new IntersectionObserver((entries) => {
    intersects = entries.at(-1)?.isIntersecting ?? false;
    noteVisibility();
  });
  const languages = new MutationObserver(noteLanguage);
  viewport.observe(host);
  for (const root of new Set([page, host.getRootNode()])) {
    languages.observe(root, { subtree: true, attributeFilter: ["lang"] });
  }
  page.addEventListener("visibilitychange", noteVisibility);
  const motion = lessMotion();
  motion.onchange = () => motion.matches && state.settings.autoplay && playback.pause();
  noteLanguage();

  return () => {
    motion.onchange = null;
    viewport.disconnect();
    languages.disconnect();
    page.removeEventListener("visibilitychange", noteVisibility);
    state.onScreen = false;
  };
}
