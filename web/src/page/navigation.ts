import type { Scope } from "../library/lists";
import type { DocumentId } from "../support/ids";
import { Signal } from "./library";

/** What the page shows. It lives in the history's state and not in the address, which a browser keeps and syncs. */
export interface Place {
  scope: Scope;
  note?: DocumentId;
  /** A heading or a block to scroll to. */
  anchor?: string;
}

export const placeChanged = new Signal();
addEventListener("popstate", placeChanged.emit);

export const place = (): Place => (history.state as Place | null) ?? { scope: { section: "all" } };

export function go(change: Partial<Place>, how: "pushState" | "replaceState" = "pushState"): void {
  history[how]({ ...place(), anchor: undefined, ...change }, "");
  placeChanged.emit();
}

/** Removes the address's fragment, which may be a secret, and returns it. */
export function takeFragment(): string {
  const { hash, pathname } = location;
  history.replaceState(history.state, "", pathname);
  return hash;
}
