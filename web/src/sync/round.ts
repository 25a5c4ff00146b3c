import type { KeyRing } from "../crypto/key_ring";
import { loadTextMerger } from "../notes/text_merge";
import { changeOutcome, namespace, read, write } from "../store/database";
import type { OutboxEntry } from "../store/records";
import { causeOf, Failure, type Cause } from "../support/failure";
import type { DocumentId } from "../support/ids";
import { HistoryDiverged } from "./api";
import { hasNews, pullPage, startOver, verify } from "./receiving";
import { send, type Flusher } from "./sending";
import { Session, Superseded } from "./session";
import { upload } from "./transfers";

// A browser ends a sync event after three minutes.
const budget = 150_000;
// A frozen tab can keep the lock. Leases and idempotency keys make going on without it harmless.
const lockPatience = 60_000;
// Each loses to a write of another device.
const mostPasses = 8;
const flusherId = crypto.randomUUID();

export interface RoundResult {
  failure?: Cause;
  /** Whether something is left that another round could send or fetch. */
  isUnfinished: boolean;
  /** For how many milliseconds the next round should wait. */
  pause: number;
}

async function entriesIn(...states: OutboxEntry["state"][]): Promise<DocumentId[]> {
  const entries = await read((store) => store.objectStore("outbox").getAll());
  return entries.filter((entry) => states.includes(entry.state)).map((entry) => entry.id);
}

async function waitingUploads(): Promise<string[]> {
  const uploads = await read((store) => store.objectStore("uploads").getAll());
  return uploads.filter((each) => each.state === "waiting").map((each) => each.sha256);
}

/** One exchange with the server: the text first, and then the attachments. */
async function exchange(
  session: Session,
  flusher: Flusher,
  lockKeys: () => KeyRing,
  hasTime: () => boolean,
): Promise<RoundResult> {
  let isBehind = (await hasNews(session)) || session.feed.isRecovering;
  const merger = await loadTextMerger();
  // The locked notes may be shut at any time.
  const tools = {
    merger,
    get lockKeys(): KeyRing {
      return lockKeys();
    },
  };
  let pause = 0;
  const push = async (): Promise<void> => {
    let ids = session.feed.isRecovering ? [] : await entriesIn("open", "frozen", "unverified");
    for (let pass = 0; pass < mostPasses && ids.length > 0 && hasTime(); pass++) {
      for (const id of await entriesIn("unverified")) {
        await verify(session, tools, id);
      }
      for (const id of ids) {
        pause = Math.max(pause, hasTime() ? await send(session, flusher, id) : 0);
      }
      ids = await entriesIn("unverified");
    }
  };
  await push();
  while (isBehind && hasTime()) {
    isBehind = await pullPage(session, tools);
    await (isBehind || push());
  }
  for (const blob of isBehind ? [] : await waitingUploads()) {
    await upload(session, blob, hasTime);
  }
  await session.write((store) =>
    changeOutcome(store, { failure: undefined, ...(!isBehind && { confirmed: Date.now() }) }),
  );
  return {
    isUnfinished:
      isBehind || (await entriesIn("open", "frozen", "unverified")).length + (await waitingUploads()).length > 0,
    pause,
  };
}

async function recordFailure(failure: Cause, session: Session | undefined): Promise<void> {
  await write(async (store) => {
    const account = await store.objectStore("account").get(0);
    if (account && account.token === session?.account.token) {
      await changeOutcome(store, { failure });
      await (failure === "signed-out" && store.objectStore("account").put({ ...account, token: undefined }, 0));
    }
  });
}

async function runLocked(flusher: Flusher, lockKeys: () => KeyRing, deadline: number): Promise<RoundResult> {
  let session: Session | undefined;
  try {
    const begun = (session = await Session.begin());
    return await exchange(begun, flusher, lockKeys, () => performance.now() < deadline).catch(
      async (error: unknown) => {
        await (error instanceof HistoryDiverged && startOver(begun));
        throw error;
      },
    );
  } catch (error) {
    if (error instanceof HistoryDiverged || error instanceof Superseded) {
      return performance.now() < deadline ? runLocked(flusher, lockKeys, deadline) : { isUnfinished: true, pause: 0 };
    }
    // If this cannot be stored either, the result says so.
    const failure = await recordFailure(causeOf(error), session).then(() => causeOf(error), causeOf);
    return { failure, isUnfinished: true, pause: error instanceof Failure ? error.retryAfter : 0 };
  }
}

/** Runs a round as the one flusher among the tabs and the service worker. It never throws. */
export async function runRound(lockKeys: () => KeyRing): Promise<RoundResult> {
  const deadline = performance.now() + budget;
  const run = (hasLock: boolean): Promise<RoundResult> => runLocked({ id: flusherId, hasLock }, lockKeys, deadline);
  try {
    return await navigator.locks.request(`${namespace} flush`, { signal: AbortSignal.timeout(lockPatience) }, () =>
      run(true),
    );
  } catch {
    // The wait has run out, or this browser has no locks.
    return run(false);
  }
}
