import type { Scope } from "../library/lists";
import type { Status } from "../library/status";
import type { Rejection } from "../store/records";
import type { Cause } from "../support/failure";
import { language, t, type Message } from "./translate";

const causes: Record<Cause, Message> = {
  offline: "The server cannot be reached. Check the connection.",
  "login-page": "Something other than your Satchel server answers. If this network has a login page, sign in there.",
  "server-trouble": "The server cannot answer right now.",
  "server-full": "The server’s disk is full.",
  "signed-out": "This device is signed out. Sign in again to sync.",
  "wrong-password": "The user name or password is wrong.",
  "too-many-attempts": "Too many sign-ins have failed. Try again in 15 minutes.",
  "broken-code": "That code is not whole. It ends in #add= and eight groups of four characters.",
  "wrong-code": "That code is wrong, used or expired. Have your other device show a new one.",
  "other-user": "This browser holds another user’s notes. Sign out first.",
  "needs-passphrase": "Enter the library’s passphrase to sync.",
  "wrong-passphrase": "That is neither the passphrase nor the recovery key.",
  "former-passphrase": "That passphrase belongs to a key that was replaced. Enter the new one.",
  "foreign-key": "That passphrase opens a key that did not come from this device’s. Enter the recovery key.",
  "no-memory": "There is not enough memory to check the passphrase. Enter the recovery key instead.",
  "notes-locked": "Enter the passphrase for locked notes.",
  "storage-full": "This browser has no room left for Satchel. Free some space on the device.",
  "storage-unavailable":
    "This browser does not let Satchel store notes. Leave private browsing, or allow this site to keep data.",
  outdated: "Satchel has been updated in another tab. Reload this one.",
  "note-too-large": "A note can hold at most 16 MiB of text.",
  "title-too-long": "A title can hold at most 1,000 characters.",
  "file-too-large": "An attachment can hold at most 200 MiB.",
  "file-missing": "This attachment has not reached the server.",
  "changed-meanwhile": "The note has changed meanwhile. Look at it again.",
  unknown: "That did not work. Reload the page, and try again.",
};

const rejections: Record<Rejection, Message> = {
  "too-large": "This note is too large for the server. It stays on this device.",
  invalid: "The server refuses this note. It stays on this device.",
  quota: "Your space on the server is used up. This note stays on this device.",
  unreadable: "The server’s version of this note cannot be read, so your edit stays on this device.",
};

export const explain = (cause: Cause): string => t(causes[cause]);
export const explainRejection = (reason: Rejection): string => t(rejections[reason]);

export function nameOf(scope: Scope): string {
  const sections = { all: "All notes", pinned: "Pinned", conflicts: "Conflicts", trash: "Trash" } as const;
  return "name" in scope ? scope.name : t(sections[scope.section]);
}

/** The time for today, and otherwise the day. */
export function shortTime(time: number): string {
  const [then, now] = [new Date(time), new Date()];
  return then.toDateString() === now.toDateString()
    ? then.toLocaleTimeString(language, { hour: "numeric", minute: "2-digit" })
    : then.toLocaleDateString(language, {
        year: then.getFullYear() === now.getFullYear() ? undefined : "numeric",
        month: "short",
        day: "numeric",
      });
}

/** It says "synced" only once the server has confirmed everything. */
export function describeSync(status: Status, unsavedNotes: number): { icon: string; words: string } {
  const waiting = Math.max(status.waiting, unsavedNotes);
  const saying = (icon: string, words: string): { icon: string; words: string } => ({
    icon,
    words: waiting > 0 ? `${words} · ${t("%1 change waiting|%1 changes waiting", waiting)}` : words,
  });
  if (status.needsSignIn || status.needsPassphrase) {
    return saying("lock", t(status.needsSignIn ? "Sign in to sync" : "Passphrase needed"));
  }
  if (status.failure) {
    return status.failure === "offline" ? saying("offline", t("Offline")) : saying("warning", t("Cannot sync"));
  }
  if (status.conflicts > 0) {
    return saying("conflict", t("%1 conflict|%1 conflicts", status.conflicts));
  }
  if (status.rejected > 0) {
    return saying("warning", t("%1 change refused|%1 changes refused", status.rejected));
  }
  if (status.unreadable > 0) {
    return saying("warning", t("%1 item unreadable|%1 items unreadable", status.unreadable));
  }
  if (waiting > 0 || status.confirmed === undefined) {
    return { icon: "syncing", words: t("Syncing…") };
  }
  return { icon: "synced", words: t("Synced %1", shortTime(status.confirmed)) };
}
