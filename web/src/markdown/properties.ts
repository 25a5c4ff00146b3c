export interface Property {
  name: string;
  values: string[];
  isList: boolean;
}

const unquoted = (value: string): string => value.trim().replace(/^(["'])(.*)\1$/, "$2");

/** The front matter of a text with plain line breaks, and where the rest begins. */
export function propertiesOf(text: string): { properties: Property[]; end: number } {
  // A rule with prose below it is none.
  const [block = "", lines = ""] =
    /^---[ \t]*\n(?=.*:(?: |\n))([^]{0,200000}?\n)(?:---|\.\.\.)[ \t]*(?:\n|$)/.exec(text) ?? [];
  const properties: Property[] = [];
  for (const line of lines.split("\n").filter((each) => each.trim() !== "")) {
    const [, name, value = ""] = /^([^\s#-].*?):(?: (.*))?$/.exec(line) ?? [];
    const item = /^\s*- (.*)/.exec(line)?.[1];
    const items = /^\[(?!\[)(.*)\]\s*$/.exec(value)?.[1]?.match(/"[^"]*"|'[^']*'|[^,\s][^,]*/g);
    const last = properties.at(-1);
    if (item !== undefined && last && (last.isList || last.values.length === 0)) {
      last.isList = true;
      last.values.push(unquoted(item));
    } else if (name === undefined) {
      properties.push({ name: "", values: [line], isList: false });
    } else {
      properties.push({ name, values: (items ?? [value]).map(unquoted).filter(Boolean), isList: Boolean(items) });
    }
  }
  return { properties, end: block.length };
}
