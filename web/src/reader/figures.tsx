import type { JSX } from "preact";
import { useEffect, useMemo } from "preact/hooks";

import { pictureTypeOf } from "../notes/attachments";
import { library, libraryChanged } from "../page/library";
import { tokenRuns, typesetMaths } from "../page/typesetting";
import type { NamedFile } from "../store/records";
import { Failure } from "../support/failure";
import { attempt } from "../widgets/actions";
import { useLoaded, useMedia } from "../widgets/hooks";
import { Icon } from "../widgets/parts";
import { explain } from "../wording/explain";
import type { Source } from "../workers/library";

// SVG is shown only as a picture with no origin, so nothing in it can run or reach the notes.
const svgAddress = (svg: string): string => `data:image/svg+xml,${encodeURIComponent(svg.toWellFormed())}`;

export function Formula({ tex, isDisplay }: { tex: string; isDisplay: boolean }): JSX.Element {
  const { value } = useLoaded(() => typesetMaths(tex, isDisplay), [tex, isDisplay]);
  const isDark = useMedia("(prefers-color-scheme: dark)");
  const picture = useMemo(() => {
    const svg = value?.svg ?? "";
    const lengthOf = (name: string): string | undefined =>
      new RegExp(`^<svg[^>]* ?${name}(?:="|: )(-?[\\d.]+ex)`).exec(svg)?.[1];
    // A picture takes neither the page's colour nor its rules for the lines of a matrix.
    const style = `<style>svg{color:${getComputedStyle(document.body).color}}line,[data-frame]{stroke-width:70px;fill:none}</style>`;
    const size = { width: lengthOf("width"), height: lengthOf("height"), verticalAlign: lengthOf("vertical-align") };
    return svg && <img src={svgAddress(svg.replace(/<\/svg>$/, `${style}$&`))} alt={tex} style={size} />;
  }, [value, isDark]);
  const signs = isDisplay ? "$$" : "$";
  return (
    <span class={isDisplay ? "maths display" : "maths"}>
      {picture || signs + tex + signs}
      {value?.error && <span class="failure"> {value.error}</span>}
    </span>
  );
}

export function CodeBlock({ code, language }: { code: string; language: string }): JSX.Element {
  const { value } = useLoaded(async () => ({ code, runs: await tokenRuns(language, code) }), [code, language]);
  const runs = value?.code === code ? (value.runs ?? []) : [];
  const tokens: JSX.Element[] = [];
  let done = 0;
  for (let at = 0; at < runs.length; at += 2) {
    tokens.push(<span class={`token${runs[at + 1] ?? 0}`}>{code.slice(done, (done += runs[at] ?? 0))}</span>);
  }
  return (
    <pre data-language={language}>
      <code>
        {tokens}
        {code.slice(done)}
      </code>
    </pre>
  );
}

async function fileAt(source: Source, address: string): Promise<NamedFile> {
  const id = await library.attachmentAt(source, address);
  if (!id) {
    throw new Failure("file-missing");
  }
  return library.loadAttachment(id);
}

/** It is handed to the browser as bytes of no type, so that it is never shown as a page of this site. */
export async function saveAttachment(source: Source, address: string): Promise<void> {
  const { name, bytes } = await fileAt(source, address);
  const href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => {
    URL.revokeObjectURL(href);
  }, 60_000);
}

function pictureAddress({ name, bytes }: NamedFile): string | undefined {
  const type = pictureTypeOf(name);
  return type === "image/svg+xml"
    ? svgAddress(new TextDecoder().decode(bytes))
    : type && URL.createObjectURL(new Blob([bytes], { type }));
}

export function Picture({
  source,
  address,
  description,
  width,
}: {
  source: Source;
  address: string;
  description: string;
  width?: number;
}): JSX.Element {
  // One that is missing is tried again after each round.
  const load = useMemo(() => {
    let loaded: { src?: string } | undefined;
    return async () => (loaded ??= { src: pictureAddress(await fileAt(source, address)) });
  }, [source.id, address]);
  const { value, failure } = useLoaded(load, [load], libraryChanged);
  useEffect(
    () => () => {
      URL.revokeObjectURL(value?.src ?? "");
    },
    [value],
  );
  const save = (): void => {
    attempt(() => saveAttachment(source, address));
  };
  return value?.src && !failure ? (
    <img src={value.src} alt={description} width={width} />
  ) : (
    <button type="button" class="card" onClick={save}>
      <Icon name="paperclip" />
      <span>
        {description || address}
        {failure && <small>{explain(failure)}</small>}
      </span>
    </button>
  );
}
