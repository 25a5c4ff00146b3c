import { fromHex, sha256, toHex, utf8, type Bytes } from "./bytes";

declare const tag: unique symbol;
/** A UUID in lower case, which cannot be mistaken for one with another tag. */
type Id<Tag extends string> = string & { readonly [tag]: Tag };

export type DocumentId = Id<"document">;
export type RevisionId = Id<"revision">;
export type DeviceId = Id<"device">;

export const newDocumentId = (): DocumentId => crypto.randomUUID() as DocumentId;
export const newRevisionId = (): RevisionId => crypto.randomUUID() as RevisionId;
export const newDeviceId = (): DeviceId => crypto.randomUUID() as DeviceId;

export const bytesOfId = (id: Id<string>): Bytes => fromHex(id.replaceAll("-", ""));

export function parseDocumentId(value: unknown): DocumentId | undefined {
  const isId = typeof value === "string" && /^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/i.test(value);
  return isId ? (value.toLowerCase() as DocumentId) : undefined;
}

/** Every device gets the same id for the same subject. */
export async function idFromDigestOf(subject: string): Promise<DocumentId> {
  const digest = (await sha256(utf8(subject))).slice(0, 16);
  const stamped = digest.map((byte, at) => (at === 6 ? (byte & 0x0f) | 0x80 : at === 8 ? (byte & 0x3f) | 0x80 : byte));
  return toHex(stamped).replace(/^(.{8})(.{4})(.{4})(.{4})/, "$1-$2-$3-$4-") as DocumentId;
}
