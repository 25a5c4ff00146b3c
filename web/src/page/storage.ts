// A browser that evicts a site's storage leaves its cookies. So this one shows that there were notes.
const cookie = "satchel-had-notes=1";

export const hadNotes = (): boolean => document.cookie.includes(cookie);

export function rememberNotes(areHere: boolean): void {
  document.cookie = `${cookie}; SameSite=Strict; Max-Age=${areHere ? 400 * 86_400 : 0}`;
}

/** False if the browser may remove the notes, as a private window does when it is closed. */
export async function askToPersist(): Promise<boolean> {
  return "storage" in navigator && ((await navigator.storage.persisted()) || navigator.storage.persist());
}
