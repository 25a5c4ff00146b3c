import { parseDocumentId, type DocumentId } from "../support/ids";
import { asNumber, asString } from "../support/json";
import { simplified } from "../support/text";
import type { Content } from "./content";

export const mostAttachmentBytes = 200 * 2 ** 20;

/** An attachment's bytes, as its record names them. */
export interface BlobName {
  sha256: string;
  size: number;
}

export function blobOf({ kind, fields }: Content): BlobName | undefined {
  const blob = { sha256: asString(fields?.sha256), size: asNumber(fields?.size) };
  return kind === "attachment" && /^[\da-f]{64}$/.test(blob.sha256) && blob.size <= mostAttachmentBytes
    ? blob
    : undefined;
}

export function attachmentsIn(text: string): DocumentId[] {
  return [
    ...new Set(
      Array.from(text.matchAll(/attachment:([\da-fA-F-]{36})/g)).flatMap(([, id]) => parseDocumentId(id) ?? []),
    ),
  ];
}

/** The media type, if it is named as a picture that the desktop shows too. */
export function pictureTypeOf(name: string): string | undefined {
  const suffix = /\.(png|jpe?g|gif|webp|bmp|svg)$/i.exec(name)?.[1]?.toLowerCase();
  return suffix && `image/${suffix.replace("jpg", "jpeg").replace("svg", "svg+xml")}`;
}

export function attachmentLink(id: DocumentId, name: string): string {
  return `${pictureTypeOf(name) ? "!" : ""}[${simplified(name).replace(/[\\`*_[\]<>$~=%|#&]/g, "\\$&")}](attachment:${id})`;
}
