import type { KeyRing } from "../crypto/key_ring";
import type { LibraryKey } from "../crypto/library_key";
import { fromBase64, toBase64 } from "../crypto/sodium";
import type { Payload, Revision } from "../notes/content";
import { lineageOf } from "../store/graph";
import type { Lineage } from "../store/records";
import { concat, fromUtf8, toHex, utf8 } from "../support/bytes";
import { bytesOfId, type DeviceId, type DocumentId, type RevisionId } from "../support/ids";
import { isObject, parseObject } from "../support/json";

interface Node {
  revision: RevisionId;
  parents?: RevisionId[] | null;
  seal?: string;
}

/** As docs/protocol.md describes it. The server has checked its form. */
export interface Envelope extends Node {
  payload: string;
  ancestry?: Node[] | null;
  device?: DeviceId | null;
  key?: string | null;
  blobs?: string[];
}

const describe = (id: DocumentId, node: Lineage): Uint8Array =>
  concat(...[id, node.revision, ...node.parents].map(bytesOfId));
const nodeMessage = (id: DocumentId, node: Lineage): Uint8Array => concat("node ", describe(id, node));
const payloadContext = (id: DocumentId, node: Lineage, device?: DeviceId): Uint8Array =>
  concat("payload ", device ? bytesOfId(device) : new Uint8Array(16), describe(id, node));

// Another client may have written its ids in upper case.
export const revisionIn = (node: Node): RevisionId => node.revision.toLowerCase() as RevisionId;
const lineageIn = (node: Node): Lineage => ({
  revision: revisionIn(node),
  parents: (node.parents ?? []).map((revision) => revisionIn({ revision })),
});

/** What the server calls a blob. Its own hash would show who has a known file. */
export const blobName = (sha256: string, key: LibraryKey | undefined): string =>
  key ? toHex(key.tag(utf8(`blob ${sha256}`))) : sha256;

export function envelopeOf(
  id: DocumentId,
  revision: Revision,
  ancestry: Lineage[],
  blobs: string[],
  keys: KeyRing,
): Envelope {
  const { device } = revision;
  const own = lineageOf(revision);
  const payload = JSON.stringify(revision.payload);
  const key = keys.primary;
  if (!key) {
    return { ...own, device, ancestry, blobs, payload };
  }
  const sealed = (node: Lineage): Node => ({ ...node, seal: toBase64(key.tag(nodeMessage(id, node))) });
  return {
    ...sealed(own),
    device,
    ancestry: ancestry.map(sealed),
    // Another device may have sent a blob under any of the current keys.
    blobs: blobs.flatMap((blob) => keys.current.map((each) => blobName(blob, each))),
    key: key.id,
    payload: toBase64(key.seal(utf8(payload), payloadContext(id, own, device))),
  };
}

function parsePayload(text: string): Payload | undefined {
  const json = parseObject(text);
  // Only an explicit null is a tombstone: a missing member must never delete anything.
  const isReadable =
    json?.format === 1 && typeof json.kind === "string" && (json.fields === null || isObject(json.fields));
  return isReadable ? (json as unknown as Payload) : undefined;
}

/** Nothing if it is altered, under another key, from a newer Satchel, or plain in an encrypted library. */
export function openEnvelope(
  id: DocumentId,
  envelope: Envelope,
  keys: KeyRing,
): { revision: Revision; ancestry: Lineage[] } | undefined {
  const own = lineageIn(envelope);
  const device = envelope.device ?? undefined;
  const key = keys.current.find((each) => each.id === envelope.key);
  const opened = key?.open(fromBase64(envelope.payload), payloadContext(id, own, device));
  const payload = parsePayload(opened ? fromUtf8(opened) : keys.primary || envelope.key ? "" : envelope.payload);
  const isTrue = (node: Node): boolean =>
    !key || keys.current.some((each) => each.isTagOf(nodeMessage(id, lineageIn(node)), fromBase64(node.seal ?? "")));
  return (
    payload && {
      revision: { id: own.revision, parents: own.parents, device, payload },
      ancestry: (envelope.ancestry ?? []).filter(isTrue).map(lineageIn),
    }
  );
}
