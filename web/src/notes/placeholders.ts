function weekOf(moment: Date): number {
  const thursday = new Date(
    Date.UTC(moment.getFullYear(), moment.getMonth(), moment.getDate() + 4 - (moment.getDay() || 7)),
  );
  return Math.floor((thursday.getTime() - Date.UTC(thursday.getUTCFullYear(), 0, 1)) / (7 * 86_400_000)) + 1;
}

/** The letters are those of docs/planning.md. */
export function formatMoment(moment: Date, form: string, language?: string): string {
  const named = (options: Intl.DateTimeFormatOptions): string => moment.toLocaleDateString(language, options);
  const numbers: Record<string, number> = {
    Y: moment.getFullYear(),
    Q: Math.floor(moment.getMonth() / 3) + 1,
    M: moment.getMonth() + 1,
    w: weekOf(moment),
    W: weekOf(moment),
    D: moment.getDate(),
    H: moment.getHours(),
    h: ((moment.getHours() + 11) % 12) + 1,
    m: moment.getMinutes(),
    s: moment.getSeconds(),
  };
  const words: Record<string, string> = {
    YY: String(moment.getFullYear()).slice(-2),
    MMM: named({ month: "short" }),
    MMMM: named({ month: "long" }),
    Do: String(moment.getDate()),
    ddd: named({ weekday: "short" }),
    dddd: named({ weekday: "long" }),
    A: moment.getHours() < 12 ? "AM" : "PM",
    a: moment.getHours() < 12 ? "am" : "pm",
  };
  return form.replace(
    /\[([^\]]*)\]|YYYY|YY|M{1,4}|Do|DD?|dddd?|HH?|hh?|mm?|ss?|[wW]{1,2}|[AaQ]/g,
    (letters, quoted?: string) =>
      quoted ?? words[letters] ?? String(numbers[letters.charAt(0)]).padStart(letters.length, "0"),
  );
}

export function fillPlaceholders(template: string, title: string, moment: Date, language: string): string {
  return template.replace(
    /\{\{ *(date|time|title|caret|cursor) *(?::([^{}\n]{1,100}))?\}\}/gi,
    (_all, name: string, form?: string) => {
      const usualForm = { date: "YYYY-MM-DD", time: "HH:mm" }[name.toLowerCase()];
      return usualForm
        ? formatMoment(moment, form?.trim() ?? usualForm, language)
        : name.toLowerCase() === "title"
          ? title
          : "";
    },
  );
}
