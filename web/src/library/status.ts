import { accountIn, feedIn, read, rereadUnreadable, write } from "../store/database";
import type { Outcome } from "../store/records";
import { lockKeys } from "./lock_keys";

export interface Status extends Outcome {
  user: string;
  needsSignIn: boolean;
  needsPassphrase: boolean;
  isEncrypted: boolean;
  areLocksOpen: boolean;
  /** Changes and attachments that the server has not confirmed, by what they wait for. */
  waiting: number;
  conflicts: number;
  rejected: number;
  unreadable: number;
}

/** Nothing unless this browser holds an account's notes. */
export function loadStatus(): Promise<Status | undefined> {
  return read(async (store) => {
    const [account, feed, outcome, entries, uploads] = await Promise.all([
      store.objectStore("account").get(0),
      feedIn(store),
      store.objectStore("outcome").get(0),
      store.objectStore("outbox").getAll(),
      store.objectStore("uploads").getAll(),
    ]);
    const count = (...states: string[]): number =>
      [...entries, ...uploads].filter(({ state }) => states.includes(state)).length;
    return (
      account && {
        ...outcome,
        confirmed: feed.isRecovering ? undefined : outcome?.confirmed,
        user: account.user,
        needsSignIn: account.token === undefined,
        needsPassphrase: account.needsPassphrase,
        isEncrypted: account.recoveryKeys.length > 0,
        areLocksOpen: lockKeys().primary !== undefined,
        waiting: count("open", "frozen", "unverified", "waiting"),
        conflicts: count("conflict"),
        rejected: count("rejected"),
        unreadable: feed.unreadable.length,
      }
    );
  });
}

/** Gives another try to what the server has refused, and to what could not be read. Each document is read first. */
export async function retryRejected(): Promise<void> {
  await write(async (store) => {
    const [{ user }, entries, uploads] = await Promise.all([
      accountIn(store),
      store.objectStore("outbox").getAll(),
      store.objectStore("uploads").getAll(),
    ]);
    await Promise.all([
      rereadUnreadable(store),
      ...entries
        .filter(({ state }) => state === "rejected")
        .map(({ id }) => store.objectStore("outbox").put({ id, user, state: "unverified" })),
      ...uploads
        .filter(({ state }) => state === "rejected")
        .map(({ sha256 }) => store.objectStore("uploads").put({ sha256, state: "waiting" })),
    ]);
  });
}
