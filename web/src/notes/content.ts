import type { DeviceId, RevisionId } from "../support/ids";
import { areEqual, type JsonObject } from "../support/json";

export type Fields = JsonObject;

/** What a document says at one revision. A tombstone has no fields. */
export interface Content {
  kind: string;
  fields: Fields | null;
}

/** How a revision came about. docs/protocol.md gives the numbers. */
export const Origin = { edit: 0, typing: 1, merge: 3, replace: 4, discard: 5 } as const;
export type Origin = (typeof Origin)[keyof typeof Origin];

/** The part of a revision that the server does not read. Members that this version does not know are kept. */
export interface Payload extends Content {
  format: 1;
  deviceName?: unknown;
  time?: unknown;
  origin?: unknown;
}

export interface Revision {
  id: RevisionId;
  parents: RevisionId[];
  device?: DeviceId;
  payload: Payload;
}

export const sayTheSame = (one: Content, other: Content): boolean =>
  one.kind === other.kind && areEqual(one.fields, other.fields);
