import { h, type ComponentChild, type JSX } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";

import { splitWidth, wikiLinkForm } from "../markdown/extensions";
import { parse } from "../markdown/parse";
import { propertiesOf, type Property } from "../markdown/properties";
import { anchorKey, sectionOf } from "../markdown/sections";
import { plainText, type Node } from "../markdown/tree";
import { pictureTypeOf } from "../notes/attachments";
import { linkKey } from "../notes/links";
import { library } from "../page/library";
import type { Place } from "../page/navigation";
import { useQuery } from "../widgets/hooks";
import { Icon } from "../widgets/parts";
import type { Source } from "../workers/library";
import { CodeBlock, Formula, Picture, saveAttachment } from "./figures";
import { decodedPath, InnerLink, isOutside, Link, openLinked, TagLink } from "./links";

// Every node becomes an element of a fixed kind, and every string a text node. No text is ever read as markup.

const deepestEmbed = 3;

// The tones of app/markdown/callouts.cpp, each with its icon.
const tones = [
  ["accent", "tip", "tip hint important abstract summary tldr"],
  ["green", "check", "success check done"],
  ["warning", "question", "question help faq"],
  ["warning", "warning", "warning caution attention"],
  ["red", "warning", "danger error failure fail missing bug"],
  ["purple", "list", "example"],
  ["quietText", "quote", "quote cite"],
] as const;

interface Context {
  source: Source;
  /** The targets of the embeds that it stands in. */
  within: string[];
  onTick?: (offset: number, isDone: boolean) => void;
}

class Drawing {
  private readonly linkCounts = new Map<string, number>();

  constructor(private readonly context: Context) {}

  all(nodes: readonly Node[]): ComponentChild[] {
    return nodes.map((node) => this.one(node));
  }

  private one(node: Node): ComponentChild {
    const { source, onTick } = this.context;
    switch (node.kind) {
      case "text":
      case "html":
        return node.text;
      case "break":
        return <br />;
      case "rule":
        return <hr />;
      case "element":
        return this.element(node);
      case "heading":
        return h(`h${node.level}`, { "data-anchor": anchorKey(plainText(node.children)) }, this.all(node.children));
      case "code":
        return <code>{node.text}</code>;
      case "codeBlock":
        return <CodeBlock code={node.text} language={node.language} />;
      case "maths":
        return <Formula tex={node.text} isDisplay={node.isDisplay} />;
      case "link":
        return h(Link, { source, address: node.address, children: this.all(node.children) });
      case "wikiLink":
        return this.wikiLink(node);
      case "picture":
        // Nothing is fetched from elsewhere, so a picture from the web is only a link.
        return isOutside(node.address)
          ? h(Link, { source, address: node.address, children: node.description || node.address.slice(0, 200) })
          : h(Picture, { ...node, source, address: decodedPath(node.address) });
      case "tag":
        return <TagLink name={node.name} />;
      case "task":
        return (
          <input
            type="checkbox"
            checked={node.isDone}
            disabled={!onTick}
            onChange={() => onTick?.(node.offset, !node.isDone)}
          />
        );
      case "callout":
        return this.callout(node);
      case "footnote":
        return <sup>{node.number}</sup>;
      case "blockId":
        return <span data-anchor={`^${node.id}`} />;
    }
  }

  private element({ tag, children, start, align, isOpen }: Node & { kind: "element" }): ComponentChild {
    const [first, text] = children;
    if (first?.kind === "task") {
      const box = <label aria-label={plainText(text ? [text] : []).trim()}>{this.one(first)}</label>;
      return h("li", { class: first.isDone ? "task done" : "task" }, box, this.all(children.slice(1)));
    }
    const element = h(
      tag,
      { start, open: isOpen, style: align && { textAlign: align }, dir: tag === "p" ? "auto" : undefined },
      this.all(children),
    );
    return tag === "table" ? <div class="scrolls">{element}</div> : element;
  }

  private callout({ type, fold, title, children }: Node & { kind: "callout" }): ComponentChild {
    const [colour, icon] = tones.find((tone) => tone[2].split(" ").includes(type)) ?? ["blue", "info"];
    const heading = h(fold ? "summary" : "p", { class: "title" }, <Icon name={icon} />, <span>{this.all(title)}</span>);
    return h(
      fold ? "details" : "div",
      { class: "callout", open: fold === "+" || undefined, style: { "--tone": `var(--${colour})` } },
      heading,
      this.all(children),
    );
  }

  wikiLink({ target, label, isEmbed }: Node & { kind: "wikiLink" }): ComponentChild {
    const { source, within } = this.context;
    const number = this.linkCounts.get(linkKey(target)) ?? 0;
    this.linkCounts.set(linkKey(target), number + 1);
    if (isEmbed && pictureTypeOf(target)) {
      return <Picture source={source} address={target} {...splitWidth(label)} />;
    }
    const follow = async (): Promise<void> => {
      const isFile = /\.\w+(#|$)/.test(target) && (await library.attachmentAt(source, target));
      await (isFile ? saveAttachment(source, target) : openLinked(source, target, number));
    };
    const link = <InnerLink follow={follow}>{label}</InnerLink>;
    return isEmbed && within.length < deepestEmbed && !within.includes(target) ? (
      <Embed {...{ source, within, target, number, link }} />
    ) : (
      link
    );
  }
}

function Embed({
  source,
  within,
  target,
  number,
  link,
}: Context & { target: string; number: number; link: JSX.Element }): JSX.Element {
  const { value } = useQuery(async () => {
    const found = await library.noteLinked(source, target, number);
    return found && { anchor: found.anchor, note: await library.loadNote(found.id) };
  }, [source.id, target, number]);
  const { note, anchor } = value ?? {};
  const shown = useMemo(() => {
    // A screenful of each is enough, as on the desktop.
    const blocks = parse(note?.text.body.slice(0, 200_000) ?? "");
    return (
      note &&
      new Drawing({ source: note, within: [...within, target] }).all(
        ((anchor ? sectionOf(blocks, anchor) : blocks) ?? []).slice(0, 300),
      )
    );
  }, [note?.version.id, note?.lock, anchor]);
  return shown?.length ? (
    <div class="embed">
      <p class="title">{link}</p>
      {shown}
    </div>
  ) : (
    link
  );
}

function propertyRow({ name, values, isList }: Property, drawing: Drawing): JSX.Element {
  const drawn = (value: string): ComponentChild => {
    const [whole, target = "", label] = wikiLinkForm.exec(value) ?? [];
    return whole === value
      ? drawing.wikiLink({ kind: "wikiLink", target, label: label ?? target, isEmbed: false })
      : value;
  };
  return (
    <tr>
      <th>{name}</th>
      <td>{values.map((value) => (isList ? <span class="item">{drawn(value)}</span> : drawn(value)))}</td>
    </tr>
  );
}

/** A note as the desktop's reading view draws it. `body` has plain line breaks. */
export function Reader({
  source,
  body,
  place,
  onTick,
}: Omit<Context, "within"> & { body: string; place: Place }): JSX.Element {
  const root = useRef<HTMLDivElement>(null);
  const blocks = useMemo(() => parse(body), [body]);
  const { properties } = propertiesOf(body);
  const drawing = new Drawing({ source, within: [], onTick });
  useLayoutEffect(() => {
    if (place.anchor) {
      root.current?.querySelector(`[data-anchor="${CSS.escape(anchorKey(place.anchor))}"]`)?.scrollIntoView();
    }
  }, [place]);
  return (
    <div class="reader" ref={root}>
      {properties.length > 0 && (
        <table class="properties">
          <tbody>{properties.map((property) => propertyRow(property, drawing))}</tbody>
        </table>
      )}
      {drawing.all(blocks)}
    </div>
  );
}
