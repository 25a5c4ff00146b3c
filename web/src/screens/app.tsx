import type { ComponentChildren, JSX } from "preact";
import { useEffect, useState } from "preact/hooks";

import type { Status } from "../library/status";
import { unsavedChanged } from "../page/draft";
import { library } from "../page/library";
import { requestBackgroundSync } from "../page/lifecycle";
import { place, placeChanged } from "../page/navigation";
import { hadNotes, rememberNotes } from "../page/storage";
import { Prompts } from "../widgets/actions";
import { useQuery, useSignal } from "../widgets/hooks";
import { explain } from "../wording/explain";
import { t } from "../wording/translate";
import { AccountSheet, SignOutButton, SyncState } from "./account";
import { SyncBanner, UnsavedBanner } from "./banners";
import { NoteList } from "./note_list";
import { NotePane } from "./note_pane";
import { ShareSheet } from "./share";
import { SignInForm, UnlockForm } from "./sign_in";

export function Welcome({ children }: { children: ComponentChildren }): JSX.Element {
  return (
    <main class="welcome">
      <img src="icon.svg" alt="" width={64} height={64} />
      <h1>Satchel</h1>
      {children}
    </main>
  );
}

function Panes({ status, code }: { status: Status; code?: string }): JSX.Element {
  const [showsAccount, setShowsAccount] = useState(status.needsSignIn && code !== undefined);
  useSignal(placeChanged);
  useSignal(unsavedChanged);
  useEffect(() => {
    rememberNotes(true);
  }, []);
  useEffect(() => void (status.waiting > 0 && requestBackgroundSync()), [status.waiting]);
  const shown = place();
  const openAccount = (): void => {
    setShowsAccount(true);
  };
  const state = (
    <button type="button" class="state" aria-haspopup="dialog" onClick={openAccount}>
      <SyncState status={status} />
    </button>
  );
  return (
    <>
      <SyncBanner status={status} onOpenAccount={openAccount} />
      <main class={shown.note ? "panes with-note" : "panes"}>
        <NoteList place={shown} isFirstSync={status.confirmed === undefined}>
          {state}
        </NoteList>
        <section class="note">
          <header class="narrow-only">{state}</header>
          {shown.note ? (
            <NotePane key={shown.note} id={shown.note} place={shown} />
          ) : (
            <p class="empty">{t("Choose a note, or start a new one.")}</p>
          )}
        </section>
      </main>
      {showsAccount && (
        <AccountSheet
          status={status}
          code={code}
          onClose={() => {
            setShowsAccount(false);
          }}
        />
      )}
      <ShareSheet />
    </>
  );
}

function Screen({ code }: { code?: string }): JSX.Element | null {
  const { isLoaded, value: status, failure } = useQuery(() => library.status(), []);
  const [isCodeUsed, setCodeUsed] = useState(false);
  if (status?.needsPassphrase && !status.needsSignIn && status.confirmed === undefined && status.waiting === 0) {
    return (
      <Welcome>
        <UnlockForm />
        <SignOutButton />
      </Welcome>
    );
  }
  if (status) {
    return <Panes status={failure ? { ...status, failure } : status} code={isCodeUsed ? undefined : code} />;
  }
  return isLoaded ? (
    <Welcome>
      {failure && (
        <p class="failure" role="alert">
          {explain(failure)}
        </p>
      )}
      {!failure && hadNotes() && (
        <p class="failure" role="alert">
          {t(
            "This browser has removed Satchel’s notes, with any change that was not sent. Sign in to get them from the server again.",
          )}
        </p>
      )}
      {!failure && (
        <SignInForm
          key={code}
          code={isCodeUsed ? undefined : code}
          onDone={() => {
            setCodeUsed(true);
          }}
        />
      )}
    </Welcome>
  ) : null;
}

export function App({ code }: { code?: string }): JSX.Element {
  return (
    <>
      <UnsavedBanner />
      <Screen code={code} />
      <Prompts />
    </>
  );
}
