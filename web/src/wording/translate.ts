import de from "./de.json";
import es from "./es.json";
import fr from "./fr.json";
import ja from "./ja.json";
import zh from "./zh.json";

/** The English text, which is the key in each catalogue. The type check fails if one lacks it. */
export type Message = keyof typeof de;

const catalogues: Record<string, Record<Message, string> | undefined> = { de, es, fr, ja, zh, en: undefined };
const codeOf = (tag: string): string => tag.split("-")[0] ?? "";

/** The first of the browser's languages that Satchel speaks. */
export const language = navigator.languages.find((tag) => codeOf(tag) in catalogues) ?? "en";

/** `%1` stands for the argument. A message with a bar has its forms for one and for many. */
export function t(message: Message, argument: string | number = ""): string {
  const forms = (catalogues[codeOf(language)]?.[message] ?? message).split("|");
  const isOne = typeof argument === "number" && new Intl.PluralRules(language).select(argument) === "one";
  return (forms.at(isOne ? 0 : -1) ?? "").replace("%1", () => argument.toLocaleString(language));
}
