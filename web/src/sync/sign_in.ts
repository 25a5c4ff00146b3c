import { DeviceCode } from "../crypto/device_code";
import { unlock } from "../crypto/key_files";
import { KeyRing } from "../crypto/key_ring";
import { loadSodium } from "../crypto/sodium";
import { changeOutcome, read, storeNames, write } from "../store/database";
import { Failure } from "../support/failure";
import { newDeviceId } from "../support/ids";
import { asNumber, asString, asStrings } from "../support/json";
import { Api } from "./api";
import { adoptKeys } from "./library_keys";
import { Session } from "./session";

export type Credentials = { user: string; password: string } | { link: string };

async function revoke(caller: { user: string; token: string }): Promise<void> {
  // Where that fails, the token is gone from here all the same, and can be revoked from another device.
  await new Api(caller).send("sessions/current", { method: "DELETE" }).catch(() => undefined);
}

/** Signing in again as the same user keeps the notes and what waits to be sent. */
export async function signIn(credentials: Credentials, deviceName: string): Promise<void> {
  await ("link" in credentials && loadSodium());
  const code = "link" in credentials ? new DeviceCode(credentials.link) : undefined;
  const about = await new Api().json("");
  // The password goes to nothing else that may be answering.
  if (about.service !== "satchel") {
    throw new Failure("login-page");
  }
  const body = JSON.stringify({ ...(code ? { proof: code.proof } : credentials), deviceName });
  const { problem, json } = await new Api().send("sessions", { method: "POST", body });
  const caller = { user: asString(json.user), token: asString(json.token) };
  if (problem || !caller.token) {
    throw new Failure(code ? "wrong-code" : "wrong-password");
  }
  try {
    const held = await read((store) => store.objectStore("account").get(0));
    const given = code?.open(asString(json.box)) ?? [];
    const keys = await KeyRing.load([...(held?.recoveryKeys ?? []), ...given]);
    await write(async (store) => {
      const former = await store.objectStore("account").get(0);
      if (former && former.user !== caller.user) {
        throw new Failure("other-user");
      }
      const fresh = { device: newDeviceId(), deviceName, recoveryKeys: [], keyFiles: [], needsPassphrase: false };
      await store
        .objectStore("account")
        .put({ ...fresh, ...former, ...caller, keyLifetime: asNumber(about.idempotencyKeySeconds) * 1000 }, 0);
      await changeOutcome(store, { failure: undefined });
      await (given.length > 0 && adoptKeys(store, keys, former?.keyFiles ?? []));
    });
  } catch (error) {
    await revoke(caller);
    throw error;
  }
}

/** Slow. It takes the library's passphrase, or its recovery key. */
export async function unlockLibrary(typed: string): Promise<void> {
  const session = await Session.begin();
  const onServer = asStrings((await session.api.json("keys")).keys);
  await loadSodium();
  const keys = unlock(session.keys, [...onServer, ...session.account.keyFiles], typed);
  await session.write(async (store) => {
    await adoptKeys(store, keys, onServer);
    await changeOutcome(store, { failure: undefined });
  });
}

/** Removes the notes, the keys and the token from this browser. */
export async function signOut(): Promise<void> {
  const account = await write(async (store) => {
    const former = await store.objectStore("account").get(0);
    await Promise.all(storeNames.map((name) => store.objectStore(name).clear()));
    return former;
  });
  await (account?.token && revoke({ user: account.user, token: account.token }));
}
