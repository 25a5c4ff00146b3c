import { asString, asStrings } from "../support/json";
import type { Fields } from "./content";

// Letters that people type without their stroke, and that Unicode does not take apart.
const plainLetters: Record<string, string> = { ß: "ss", æ: "ae", œ: "oe", ø: "o", đ: "d", ł: "l", ı: "i", ς: "σ" };

/** Blind to case and accents. Hyphens, apostrophes and the marks of emphasis count as spaces. */
export function searchable(text: string): string {
  return text
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[ßæœøđłıς]|[\u0300-\u036f\u0591-\u05c7\u064b-\u065f]|\p{Cf}/gu, (letter) => plainLetters[letter] ?? "")
    .replace(/[\s\p{Pd}'’‘"“”„*_`,;…]+/gu, " ");
}

/** All that a search looks at in an opened note. No match spans a line break. */
export function searchTextOf(note: Fields): string {
  return [asString(note.title), asStrings(note.tags).join(" "), asString(note.body)].map(searchable).join("\n");
}
