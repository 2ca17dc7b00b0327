/** The words of a text, without their case or accents, for matching what people type. */
export function wordsOf(text: string): string[] {
  const plain = text.normalize("NFD").replace(/\p{M}/gu, "").replaceAll("×", "x");
  return plain.toLowerCase().match(/[\p{L}\d]+/gu) ?? [];
}
