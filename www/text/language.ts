export type Language = "en" | "es";

/**
 * One text in both languages. `{name}` is a value, and `{name|cell|cells}` is the word that agrees
 * with that number.
 */
export type Phrase = readonly [english: string, spanish: string];
export type Phrases = Record<string, Phrase>;
export type Values = Record<string, string | number>;

const formats: Partial<Record<Language, Intl.NumberFormat>> = {};

export function formatNumber(language: Language, value: number): string {
  // Making a formatter takes a phone about 70 ms, which a first frame seldom needs to spend.
  if (Number.isInteger(value) && Math.abs(value) < 1000) return String(value);
  formats[language] ??= new Intl.NumberFormat(language, { maximumFractionDigits: 2 });
  return formats[language].format(value);
}

export function say(language: Language, phrase: Phrase, values?: Values): string {
  const text = phrase[language === "es" ? 1 : 0];
  if (!values) return text;
  return text.replace(/\{(.+?)\}/g, (_, blank: string) => {
    const [name = "", one, many = ""] = blank.split("|");
    const value = values[name] ?? "";
    if (one !== undefined) return value === 1 ? one : many;
    return typeof value === "number" ? formatNumber(language, value) : value;
  });
}

/** The first of these language tags that we speak, else the browser's, else English. */
export function chooseLanguage(...tags: string[]): Language {
  const primaries = [...tags, ...(globalThis.navigator?.languages ?? [])].map(
    (tag) => tag.toLowerCase().split(/[-_]/)[0],
  );
  return primaries.find((primary) => primary === "en" || primary === "es") ?? "en";
}

/** The nearest `lang` at or above an element, across shadow roots. */
export function languageOf(element: Element): Language {
  const nearest = element.closest("[lang]");
  if (nearest) return chooseLanguage(nearest.getAttribute("lang") ?? "");
  const root = element.getRootNode();
  return root instanceof ShadowRoot ? languageOf(root.host) : chooseLanguage();
}
