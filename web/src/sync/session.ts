import { KeyRing } from "../crypto/key_ring";
import { makingRoom } from "../store/blobs";
import { accountIn, feedIn, read, write, type Writing } from "../store/database";
import type { Account, Feed } from "../store/records";
import { Failure } from "../support/failure";
import { areEqual } from "../support/json";
import { Api } from "./api";

/** The sign-in has changed under a round, which has to start again. */
export class Superseded extends Error {}

const sequenceOf = (mark: string | undefined): number => parseInt(mark ?? "") || 0;

export const laterMark = (one: string | undefined, other: string): string | undefined =>
  sequenceOf(other) > sequenceOf(one) ? other : one;

/** The sign-in and the keys that some requests are made with. */
export class Session {
  private constructor(
    readonly account: Account,
    readonly keys: KeyRing,
    private readonly token: string,
    public feed: Feed,
  ) {}

  static async begin(): Promise<Session> {
    const [account, feed] = await read((store) => Promise.all([accountIn(store), feedIn(store)]));
    if (account.token === undefined) {
      throw new Failure("signed-out");
    }
    return new Session(account, await KeyRing.load(account.recoveryKeys), account.token, feed);
  }

  get api(): Api {
    return new Api({ user: this.account.user, token: this.token, seen: this.feed.seen });
  }

  /** A reply that comes after signing out must not bring a note back. The work may change `feed`. */
  async write<Value>(work: (store: Writing, feed: Feed) => Promise<Value>): Promise<Value> {
    const guarded = async (store: Writing): Promise<[Value, Feed]> => {
      const [account, stored] = await Promise.all([store.objectStore("account").get(0), feedIn(store)]);
      if (
        account?.token !== this.token ||
        !areEqual(account.recoveryKeys, this.account.recoveryKeys) ||
        stored.epoch !== this.feed.epoch
      ) {
        throw new Superseded();
      }
      const result = await work(store, stored);
      await store.objectStore("feed").put(stored, 0);
      return [result, stored];
    };
    const [value, feed] = await makingRoom(() => write(guarded));
    this.feed = feed;
    return value;
  }
}
