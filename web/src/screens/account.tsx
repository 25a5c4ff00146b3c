import type { JSX } from "preact";
import { useState } from "preact/hooks";

import type { Status } from "../library/status";
import { allSaved, unsaved } from "../page/draft";
import { library } from "../page/library";
import { shutNotes } from "../page/lifecycle";
import { go } from "../page/navigation";
import { rememberNotes } from "../page/storage";
import { attempt } from "../widgets/actions";
import { Icon, Sheet } from "../widgets/parts";
import { describeSync, explain } from "../wording/explain";
import { t } from "../wording/translate";
import { SignInForm, UnlockForm } from "./sign_in";

const unsentIn = (status: Status | undefined): number =>
  (status ? status.waiting + status.conflicts + status.rejected : 0) + unsaved.size;

export function SyncState({ status }: { status: Status }): JSX.Element {
  const { icon, words } = describeSync(status, unsaved.size);
  return (
    <>
      <Icon name={icon} />
      <span role="status">{words}</span>
    </>
  );
}

async function signOut(): Promise<void> {
  rememberNotes(false);
  unsaved.forEach((draft) => {
    draft.abandon();
  });
  go({ scope: { section: "all" }, note: undefined }, "replaceState");
  await library.signOut();
}

/** It warns of unsent changes first, by the count of this very moment. */
export function SignOutButton(): JSX.Element {
  const [warnedOf, setWarnedOf] = useState(0);
  const ask = async (): Promise<void> => {
    await allSaved();
    const unsent = unsentIn(await library.status());
    setWarnedOf(unsent);
    await (unsent <= warnedOf && signOut());
  };
  return (
    <>
      {warnedOf > 0 && (
        <p class="failure" role="alert">
          {t(
            "%1 change has not reached the server. Signing out loses it.|%1 changes have not reached the server. Signing out loses them.",
            warnedOf,
          )}
        </p>
      )}
      <button
        key={warnedOf}
        type="button"
        class={warnedOf > 0 ? "button danger" : "button"}
        onClick={() => {
          attempt(ask);
        }}
      >
        {t(warnedOf > 0 ? "Sign Out and Lose Them" : "Sign Out")}
      </button>
      <p class="hint">{t("Signing out removes your notes and keys from this browser.")}</p>
    </>
  );
}

export function AccountSheet({
  status,
  code,
  onClose,
}: {
  status: Status;
  code?: string;
  onClose: () => void;
}): JSX.Element {
  const needsUser = status.needsSignIn || status.needsPassphrase;
  return (
    <Sheet title={t("Sync")} onClose={onClose}>
      <div class="content account">
        <p class="state">
          <SyncState status={status} />
        </p>
        {status.failure && <p>{explain(status.failure)}</p>}
        {status.unreadable > 0 && (
          <p>
            {t(
              "%1 item on the server cannot be read. It may be damaged, or from a newer Satchel.|%1 items on the server cannot be read. They may be damaged, or from a newer Satchel.",
              status.unreadable,
            )}
          </p>
        )}
        {status.needsSignIn && <SignInForm user={status.user} code={code} onDone={onClose} />}
        {!status.needsSignIn && status.needsPassphrase && <UnlockForm onDone={onClose} />}
        {!needsUser && (
          <p>
            {t("Signed in as %1.", status.user)} {status.isEncrypted && t("Your notes are end-to-end encrypted.")}
          </p>
        )}
        {!needsUser && (
          <button
            type="button"
            class="button primary"
            onClick={() => {
              attempt(() => library.retryRejected());
            }}
          >
            {t("Sync Now")}
          </button>
        )}
        {status.areLocksOpen && (
          <button
            type="button"
            class="button"
            onClick={() => {
              attempt(() => shutNotes().then(onClose));
            }}
          >
            {t("Shut Locked Notes")}
          </button>
        )}
        <SignOutButton />
      </div>
    </Sheet>
  );
}
