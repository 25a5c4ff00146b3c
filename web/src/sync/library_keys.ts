import { extended, lacksKey } from "../crypto/key_files";
import type { KeyRing } from "../crypto/key_ring";
import { doubtUploads } from "../store/blobs";
import { accountIn, rereadUnreadable, type Writing } from "../store/database";
import { Failure } from "../support/failure";
import { areEqual } from "../support/json";
import { Superseded, type Session } from "./session";

/** From now on, all is sent under these keys. */
export async function adoptKeys(store: Writing, keys: KeyRing, keyFiles: string[]): Promise<void> {
  const [account, entries] = await Promise.all([accountIn(store), store.objectStore("outbox").getAll()]);
  // A frozen write is plain or under a former key, so it must not be sent again.
  const doubted = entries.filter(({ state }) => state === "frozen" || state === "rejected");
  await Promise.all([
    store
      .objectStore("account")
      .put({ ...account, recoveryKeys: keys.recoveryKeys, keyFiles, needsPassphrase: false }, 0),
    rereadUnreadable(store),
    doubtUploads(store),
    ...doubted.map(({ id, user }) => store.objectStore("outbox").put({ id, user, state: "unverified" })),
  ]);
}

/** Holds the server's key files against this device's keys. It throws unless the round may go on. */
export async function reviewKeys(session: Session, onServer: string[]): Promise<void> {
  const { account } = session;
  if (onServer.length === 0 && account.recoveryKeys.length > 0) {
    // The library stays encrypted, whatever the server has forgotten.
    await session.api.json("keys", { method: "POST", body: JSON.stringify({ add: account.keyFiles, remove: [] }) });
    return;
  }
  const keys = extended(session.keys, onServer);
  const needsPassphrase = lacksKey(keys, onServer);
  if (!needsPassphrase && keys.all.length > session.keys.all.length) {
    await session.write((store) => adoptKeys(store, keys, onServer));
    throw new Superseded();
  }
  // The former files stay while a key is missing, since they tell a replaced passphrase.
  const keyFiles = needsPassphrase ? account.keyFiles : onServer;
  if (needsPassphrase !== account.needsPassphrase || !areEqual(keyFiles, account.keyFiles)) {
    await session.write((store) => store.objectStore("account").put({ ...account, keyFiles, needsPassphrase }, 0));
    Object.assign(account, { keyFiles, needsPassphrase });
  }
  if (needsPassphrase) {
    throw new Failure("needs-passphrase");
  }
}
