export const simplified = (text: string): string => text.replace(/\s+/g, " ").trim();

/** Unicode's simple case folding, which the desktop uses and JavaScript lacks. */
function foldCase(text: string): string {
  return text.replace(/[A-Z]+|[^\0-\x7fıİ]/gu, (letters) => {
    const folded = [letters.toUpperCase().toLowerCase(), letters.toLowerCase()];
    return folded.find((form) => form.length === letters.length) ?? letters;
  });
}

/** Equal for names that differ only in case, spacing or Unicode form. */
export const nameKey = (name: string): string => foldCase(simplified(name).normalize("NFC"));

/** It never cuts a character in two. */
export const firstCharacters = (text: string, length: number): string =>
  text.length <= length ? text : text.slice(0, length).replace(/[\ud800-\udbff]$/, "");

/** How much two texts share at their starts, and beyond that at their ends. */
export function commonEnds(one: string, other: string): { start: number; end: number } {
  const shortest = Math.min(one.length, other.length);
  let start = 0;
  let end = 0;
  while (start < shortest && one.charCodeAt(start) === other.charCodeAt(start)) {
    start++;
  }
  while (start + end < shortest && one.charCodeAt(one.length - 1 - end) === other.charCodeAt(other.length - 1 - end)) {
    end++;
  }
  return { start, end };
}

export const withPlainBreaks = (text: string): string => text.replace(/\r\n?/g, "\n");

/** Applies an edit that was made with plain breaks to the exact text. New lines end as its first line does. */
export function withBreaksOf(exact: string, edited: string): string {
  if (!exact.includes("\r")) {
    return edited;
  }
  const plain = withPlainBreaks(exact);
  const { start, end } = commonEnds(plain, edited);
  const exactOffset = (offset: number): number => {
    let at = 0;
    for (let left = offset; left > 0; left--) {
      at += exact.startsWith("\r\n", at) ? 2 : 1;
    }
    return at;
  };
  const inserted = edited.slice(start, edited.length - end).replaceAll("\n", /\r\n?|\n/.exec(exact)?.[0] ?? "\n");
  const applied = exact.slice(0, exactOffset(start)) + inserted + exact.slice(exactOffset(plain.length - end));
  // A lone CR that comes to stand before an LF would make one break of two.
  return withPlainBreaks(applied) === edited ? applied : edited;
}
