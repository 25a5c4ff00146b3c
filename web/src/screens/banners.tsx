import type { JSX } from "preact";

import type { Status } from "../library/status";
import { unsaved, unsavedChanged } from "../page/draft";
import { library } from "../page/library";
import { applyUpdate, hasUpdate, updateFound } from "../page/lifecycle";
import { askToPersist } from "../page/storage";
import { askForPassphrase, attempt, tell } from "../widgets/actions";
import { useLoaded, useSignal } from "../widgets/hooks";
import { Banner } from "../widgets/parts";
import { explain } from "../wording/explain";
import { t } from "../wording/translate";

const notices = {
  "server-restored": "The server was restored from a backup. This device sends it what it lacks.",
  "background-gave-up": "Some changes could not be sent in the background. They are sent while Satchel is open.",
} as const;

/** Text that could not be saved stays in this page's memory, and is tried again and again. */
export function UnsavedBanner(): JSX.Element | null {
  useSignal(unsavedChanged);
  const draft = [...unsaved.values()].find((each) => each.failure);
  if (!draft?.failure) {
    return null;
  }
  const needsKey = draft.failure === "notes-locked";
  const copy = async (): Promise<void> => {
    await navigator.clipboard.writeText(
      [...unsaved.values()]
        .flatMap(({ view }) => [view.text.title, view.text.body])
        .filter(Boolean)
        .join("\n\n"),
    );
    tell(t("Copied."));
  };
  return (
    <Banner
      action={t(needsKey ? "Unlock" : "Copy Text")}
      onAction={() => {
        if (needsKey) {
          askForPassphrase(draft.save);
        } else {
          attempt(copy);
        }
      }}
    >
      {t("Your latest text is not saved. Keep this page open.")} {explain(draft.failure)}
    </Banner>
  );
}

/** The most pressing thing that the user has to know about sync, if there is one. */
export function SyncBanner({
  status,
  onOpenAccount,
}: {
  status: Status;
  onOpenAccount: () => void;
}): JSX.Element | null {
  const { failure, notice, waiting } = status;
  const { value: isPersistent = true } = useLoaded(askToPersist, []);
  useSignal(updateFound);
  if (status.needsSignIn || status.needsPassphrase) {
    return (
      <Banner action={t(status.needsSignIn ? "Sign In" : "Unlock")} onAction={onOpenAccount}>
        {explain(status.needsSignIn ? "signed-out" : "needs-passphrase")}
      </Banner>
    );
  }
  if (failure && failure !== "offline" && failure !== "server-trouble") {
    return (
      <Banner action={t("Try Again")} onAction={() => void library.syncNow()}>
        {explain(failure)}
      </Banner>
    );
  }
  if (failure && waiting > 0 && !isPersistent) {
    return (
      <Banner>
        {t(
          "Unsent changes are only in this browser, which may remove them when space runs low or a private window closes.",
        )}
      </Banner>
    );
  }
  if (notice && (notice === "server-restored" || waiting > 0)) {
    return (
      <Banner
        action={t("OK")}
        onAction={() => {
          attempt(() => library.dismissNotice());
        }}
      >
        {t(notices[notice])}
      </Banner>
    );
  }
  return hasUpdate() ? (
    <Banner action={t("Update")} onAction={applyUpdate}>
      {t("A new version of Satchel is ready.")}
    </Banner>
  ) : null;
}
