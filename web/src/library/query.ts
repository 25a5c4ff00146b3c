import { searchable } from "../notes/search_text";

export interface Term {
  field: "text" | "title" | "tag" | "notebook";
  /** As it was typed. */
  typed: string;
  text: string;
  isExcluded: boolean;
  /** Whether it also counts in the middle of a word. */
  mayBeInside: boolean;
}

const mostTerms = 32;
const unspacedScript = /^[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\p{sc=Thai}]/u;

export function parseQuery(query: string): Term[] {
  return Array.from(
    query.matchAll(/(-(?!-))?(?:(tag|notebook|title):)?(?:["“„]([^"“”]*)["“”]?|(\S+))/gi),
    ([, minus, name, phrase, word = ""]) => {
      const field = (name?.toLowerCase() ?? (/^#\p{L}/u.test(word) ? "tag" : "text")) as Term["field"];
      const typed = field === "tag" ? (phrase ?? word).replace(/^#/, "") : (phrase ?? word);
      const text = searchable(typed).trim();
      const mayBeInside =
        (phrase === undefined && !minus && text.length >= 4) ||
        unspacedScript.test(text) ||
        !/^[\p{L}\p{N}]/u.test(text);
      return { field, typed, text, isExcluded: minus !== undefined, mayBeInside };
    },
  )
    .filter((term) => term.text !== "")
    .slice(0, mostTerms);
}

/** Where it first stands in a searchable text, or -1. */
export function find({ text, mayBeInside }: Term, within: string): number {
  let at = within.indexOf(text);
  while (
    at > 0 &&
    !mayBeInside &&
    /[\p{L}\p{N}]/u.test(within.charAt(at - 1)) &&
    !unspacedScript.test(within.charAt(at - 1))
  ) {
    at = within.indexOf(text, at + 1);
  }
  return at;
}
