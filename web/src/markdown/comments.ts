/** A text without its comments. */
export interface Uncommented {
  text: string;
  /** Where a place in that text is in the source. */
  sourceOffset: (offset: number) => number;
}

// Fenced code, a span of code, an escaped character, or what opens a comment.
const significant =
  /^[ \t>]*(`{3,}(?!.*`)|~{3,})[^]*?(?:\n[ \t>]*\1|(?![^]))|(?<!`)(`+)(?!`)[^\n]*?(?<!`)\2(?!`)|\\.|%%|<!--/gm;

export function withoutComments(source: string): Uncommented {
  const cuts: { at: number; removed: number }[] = [];
  const pattern = new RegExp(significant);
  const isUnclosed = new Set<string>();
  let text = "";
  let done = 0;
  const hasOpener = /%%|<!--/.test(source);
  for (let match; hasOpener && (match = pattern.exec(source));) {
    const closer = match[0] === "%%" ? "%%" : match[0] === "<!--" ? "-->" : "";
    if (!closer) {
      continue;
    }
    const lineStart = source.lastIndexOf("\n", match.index) + 1;
    const startsLine = source.slice(lineStart, match.index).trim() === "";
    const closed = isUnclosed.has(closer) ? -1 : source.indexOf(closer, match.index + 2);
    // As in "50%% off". Taken for an opener, it would pair with that of the next comment.
    const isStray = closer === "%%" && /\d%%\W/.test(source.substring(match.index - 1, match.index + 3));
    if (closed < 0) {
      isUnclosed.add(closer);
    }
    if (!startsLine && (closed < 0 || isStray)) {
      continue;
    }
    let [begin, end] = [match.index, closed < 0 ? source.length : closed + closer.length];
    // A comment on lines of its own leaves no blank line, which would end a list or a table.
    if (startsLine && source[end] === "\n") {
      [begin, end] = [lineStart, end + 1];
    }
    text += source.slice(done, begin);
    cuts.push({ at: text.length, removed: end - text.length });
    done = pattern.lastIndex = end;
  }
  return {
    text: text + source.slice(done),
    sourceOffset: (offset) => offset + (cuts.findLast((cut) => cut.at <= offset)?.removed ?? 0),
  };
}
