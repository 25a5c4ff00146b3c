import type { JSX } from "preact";

import { library, Signal } from "../page/library";
import { causeOf } from "../support/failure";
import { explain } from "../wording/explain";
import { t } from "../wording/translate";
import { useSignal } from "./hooks";
import { Field, Form, Sheet } from "./parts";

const changed = new Signal();
let notice: { text: string; undo?: () => void; timer: ReturnType<typeof setTimeout> } | undefined;
let awaitingPassphrase: (() => unknown) | undefined;

function dismiss(): void {
  clearTimeout(notice?.timer);
  notice = undefined;
  changed.emit();
}

/** Shows a line at the foot of the page for a while. */
export function tell(text: string, undo?: () => void): void {
  dismiss();
  notice = { text, undo, timer: setTimeout(dismiss, 8000) };
}

export function askForPassphrase(then: (() => unknown) | undefined): void {
  awaitingPassphrase = then;
  changed.emit();
}

/** Runs what the user has asked for. It asks for the passphrase if that is needed, and tells of any other failure. */
export function attempt(action: () => Promise<unknown>): void {
  action().catch((error: unknown) => {
    if (causeOf(error) === "notes-locked") {
      askForPassphrase(action);
    } else {
      tell(explain(causeOf(error)));
    }
  });
}

export function OpenNotesForm({ onOpened }: { onOpened?: () => void }): JSX.Element {
  return (
    <Form action={t("Unlock")} onSubmit={(valueOf) => library.openNotes(valueOf("passphrase")).then(onOpened)}>
      <Field label={t("Passphrase for locked notes")} name="passphrase" type="password" />
    </Form>
  );
}

/** Where the functions above show. */
export function Prompts(): JSX.Element {
  useSignal(changed);
  const [action, undo] = [awaitingPassphrase, notice?.undo];
  const close = (): void => {
    askForPassphrase(undefined);
  };
  const resume = (): void => {
    close();
    attempt(async () => await action?.());
  };
  return (
    <>
      {action && (
        <Sheet title={t("Locked notes")} onClose={close}>
          <OpenNotesForm onOpened={resume} />
        </Sheet>
      )}
      {notice && (
        <div class="toast" role="alert">
          <p>{notice.text}</p>
          {undo && (
            <button
              type="button"
              onClick={() => {
                dismiss();
                undo();
              }}
            >
              {t("Undo")}
            </button>
          )}
        </div>
      )}
    </>
  );
}
