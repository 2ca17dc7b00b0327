// The language and theme switches.
import { chooseLanguage, type Language, type Phrase, say } from "../text/language.js";
import { openSlot } from "../ui/storage.js";
import { on, Ui } from "../ui/ui.js";

const TITLE: Phrase = ["Vida: Conway’s Game of Life", "Vida: el Juego de la Vida de Conway"];
const THEME: Phrase = ["Theme", "Tema"];
const THEMES: Record<string, Phrase> = {
  auto: ["Theme: auto", "Tema: auto"],
  light: ["Light", "Claro"],
  dark: ["Dark", "Oscuro"],
  classic: ["Classic", "Clásico"],
};

const SETTLING_MS = 300;

const preferences = { language: chooseLanguage(), theme: "auto" };
const stored = openSlot(
  () => localStorage,
  "vida:preferences",
  ({ language, theme }) => {
    if (language === "en" || language === "es") preferences.language = language;
    if (typeof theme === "string" && Object.hasOwn(THEMES, theme)) preferences.theme = theme;
  },
);
const ui = new Ui(() => preferences.language);
ui.observe(preferences);

export function applyPreferences(): void {
  const { language, theme } = preferences;
  document.documentElement.lang = language;
  document.documentElement.dataset.theme = theme;
  document.title = say(language, TITLE);
  for (const board of document.querySelectorAll("game-of-life")) board.setAttribute("theme", theme);
}

export function connectHeader(): void {
  const languageButton = (language: Language, name: string) => {
    const pressed = () => preferences.language === language;
    const button = ui.h("button", { lang: language, "aria-pressed": pressed }, name);
    return on(button, "click", () => choose({ language }));
  };
  const options = Object.entries(THEMES).map(([value, name]) =>
    ui.h("option", { value, selected: value === preferences.theme }, name),
  );
  const themes = ui.h("select", { "aria-label": THEME }, ...options);
  // While a page loads, Chromium tells of a new menu's choice, and a screen reader then starts there.
  themes.inert = true;
  addEventListener("load", () => setTimeout(() => themes.removeAttribute("inert"), SETTLING_MS));
  on(themes, "change", () => choose({ theme: themes.value }));
  document
    .querySelector("#switches")
    ?.append(languageButton("es", "Español"), languageButton("en", "English"), themes);
  applyPreferences();
}

function choose(change: Partial<typeof preferences>): void {
  stored.write(Object.assign(preferences, change));
  applyPreferences();
}
