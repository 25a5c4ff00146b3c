import type { KeyRing } from "../crypto/key_ring";
import { feedIn, namespace, read } from "../store/database";
import type { Cause } from "../support/failure";
import { hasNews } from "./receiving";
import { runRound, type RoundResult } from "./round";
import { Session } from "./session";

const shortestPause = 500;
const shortestRetry = 5000;
const longestRetry = 300_000;
// Below the minute after which many proxies give up.
const pollSeconds = 45;
const roundInterval = 30_000;
const needsUser: (Cause | undefined)[] = ["signed-out", "needs-passphrase"];

/** Decides when a tab syncs. Any number of requests during a round cause exactly one more. */
export class Scheduler {
  /** Of this tab's latest round, which may not have been able to store it. */
  failure?: Cause;
  private running?: Promise<void>;
  private wanted?: "soon" | "now";
  private timer?: ReturnType<typeof setTimeout>;
  private failures = 0;
  private isVisible = false;
  private hasPollFailed = false;
  private listening?: AbortController;

  constructor(
    private readonly lockKeys: () => KeyRing,
    private readonly ended: () => void,
  ) {}

  /** After an edit. It waits for the pace of typing, or for a retry that is due anyway. */
  soon(): void {
    if (this.running || this.timer !== undefined) {
      this.wanted ??= "soon";
    } else {
      void this.now();
    }
  }

  /** It ends with the round that is running, or with the one that it starts. */
  now(): Promise<void> {
    this.wanted = this.running && "now";
    return (this.running ??= this.run());
  }

  setVisible(isVisible: boolean): void {
    this.isVisible = isVisible;
    this.listening?.abort();
    // A page that is hidden may not get to run again.
    if (isVisible || this.wanted) {
      void this.now();
    }
  }

  private async run(): Promise<void> {
    clearTimeout(this.timer);
    const result = await runRound(this.lockKeys);
    this.running = this.timer = undefined;
    this.failure = result.failure;
    this.failures = result.failure ? this.failures + 1 : 0;
    this.hasPollFailed &&= !result.failure;
    this.ended();
    if (this.wanted === "now") {
      void this.now();
    } else if (!needsUser.includes(result.failure)) {
      this.planNext(result);
    }
  }

  private planNext({ failure, isUnfinished, pause }: RoundResult): void {
    const backOff = failure
      ? Math.min(shortestRetry * 2 ** (this.failures - 1), longestRetry) * (1 + Math.random() / 4)
      : 0;
    this.timer = setTimeout(
      () => {
        this.timer = undefined;
        if (isUnfinished || this.wanted) {
          void this.now();
        }
      },
      Math.max(shortestPause, pause, backOff),
    );
    if (!failure && this.isVisible && (this.listening?.signal.aborted ?? true)) {
      void this.listen((this.listening = new AbortController()));
    }
  }

  // One visible tab holds the long-poll. When it is closed or hidden, another takes over.
  private async listen(stop: AbortController): Promise<void> {
    const { signal } = stop;
    const poll = async (): Promise<void> => {
      while (!signal.aborted && this.failures === 0) {
        await this.running;
        const asked = performance.now();
        const session = await Session.begin();
        const isBehind = await hasNews(session, pollSeconds, signal);
        if (!isBehind && performance.now() - asked < 1000) {
          throw new Error("Something on the way has answered a long-poll at once");
        }
        this.hasPollFailed = false;
        // This device's own write wakes the poll too. A round for that would cut the pause after it short.
        await this.running;
        await (isBehind && (await read(feedIn)).cursor === session.feed.cursor && this.now());
      }
    };
    try {
      await ("locks" in navigator ? navigator.locks.request(`${namespace} listen`, { signal }, poll) : poll());
    } catch {
      // A round finds out why. Where only long-polls fail, rounds take their place.
      if (!signal.aborted) {
        setTimeout(() => void this.now(), this.hasPollFailed ? roundInterval : 0);
        this.hasPollFailed = true;
      }
    }
    stop.abort();
  }
}
