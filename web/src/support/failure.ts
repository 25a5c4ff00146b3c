const causes = [
  "offline",
  "login-page",
  "server-trouble",
  "server-full",
  "signed-out",
  "wrong-password",
  "too-many-attempts",
  "broken-code",
  "wrong-code",
  "other-user",
  "needs-passphrase",
  "wrong-passphrase",
  "former-passphrase",
  "foreign-key",
  "no-memory",
  "notes-locked",
  "storage-full",
  "storage-unavailable",
  "outdated",
  "note-too-large",
  "title-too-long",
  "file-too-large",
  "file-missing",
  "changed-meanwhile",
  "unknown",
] as const;
export type Cause = (typeof causes)[number];

/** The message is the cause, because nothing else of an error passes from a worker to the page. */
export class Failure extends Error {
  constructor(
    cause: Cause,
    /** How long the server has asked to be left alone, in milliseconds. */
    readonly retryAfter = 0,
  ) {
    super(cause);
  }
}

export function causeOf(error: unknown): Cause {
  return causes.find((cause) => error instanceof Error && error.message === cause) ?? "unknown";
}
