import type { JSX } from "preact";
import { useState } from "preact/hooks";

import { library } from "../page/library";
import { Field, Form } from "../widgets/parts";
import { t } from "../wording/translate";

/** It is listed under Sync > Devices, and named in conflicts. */
function deviceName(): string {
  const system = /iPhone|iPad|Android/.exec(navigator.userAgent)?.[0];
  return system ? t("%1 browser", system) : t("Web browser");
}

/** `code` is the fragment of a link that another device has shown. It is used only when the user says so. */
export function SignInForm({ user, code, onDone }: { user?: string; code?: string; onDone: () => void }): JSX.Element {
  const [usesCode, setUsesCode] = useState(code !== undefined);
  const submit = async (valueOf: (name: string) => string): Promise<void> => {
    await library.signIn(
      usesCode ? { link: valueOf("code") } : { user: valueOf("user").trim(), password: valueOf("password") },
      deviceName(),
    );
    onDone();
  };
  return (
    <>
      {usesCode ? (
        <Form key="code" action={t("Sign In")} onSubmit={submit}>
          <Field label={t("Code from your other device")} name="code" value={code?.replace(/^#add=|&cert=.*/g, "")} />
          {code === undefined && (
            <p class="hint">
              {t("In the desktop app, choose Sync > Add a Device. Scan its code with the camera, or paste it here.")}
            </p>
          )}
        </Form>
      ) : (
        <Form key="password" action={t("Sign In")} onSubmit={submit}>
          <Field label={t("User name")} name="user" autocomplete="username" value={user} />
          <Field label={t("Password")} name="password" type="password" autocomplete="current-password" />
        </Form>
      )}
      <button
        type="button"
        class="button plain"
        onClick={() => {
          setUsesCode(!usesCode);
        }}
      >
        {t(usesCode ? "Use a Password" : "Use a Code")}
      </button>
    </>
  );
}

export function UnlockForm({ onDone }: { onDone?: () => void }): JSX.Element {
  return (
    <Form action={t("Unlock")} onSubmit={(valueOf) => library.unlockLibrary(valueOf("passphrase")).then(onDone)}>
      <p>{t("Your notes are end-to-end encrypted.")}</p>
      <Field label={t("Passphrase or recovery key")} name="passphrase" type="password" />
    </Form>
  );
}
