import { scriptAddress } from "../support/scripts";
import { allSaved, unsaved } from "./draft";
import { library, Signal } from "./library";

const lockDelay = 5 * 60_000;

type Registration = ServiceWorkerRegistration & { sync?: { register: (tag: string) => Promise<void> } };
let registration: Registration | undefined;

export const updateFound = new Signal();
export const hasUpdate = (): boolean => Boolean(registration?.waiting && navigator.serviceWorker.controller);

/** Each tab then reloads, once its text is saved. */
export function applyUpdate(): void {
  registration?.waiting?.postMessage(undefined);
}

/** Has the browser send what waits after the page is closed. Few can, and the user may forbid it. */
export async function requestBackgroundSync(): Promise<void> {
  const ready: Registration | undefined =
    "serviceWorker" in navigator ? await navigator.serviceWorker.ready : undefined;
  await ready?.sync?.register("outbox").catch(() => undefined);
}

async function followServiceWorker(): Promise<void> {
  let wasControlled = navigator.serviceWorker.controller !== null;
  navigator.serviceWorker.addEventListener("controllerchange", () => {
    if (wasControlled) {
      void allSaved().then((isSaved) => {
        if (isSaved) {
          location.reload();
        }
      });
    }
    wasControlled = true;
  });
  const own = (registration = await navigator.serviceWorker.register(scriptAddress("service.js")));
  own.addEventListener("updatefound", () => own.installing?.addEventListener("statechange", updateFound.emit));
  updateFound.emit();
}

/** False while text is unsaved, which needs the key. */
export async function shutNotes(): Promise<boolean> {
  const isSaved = await allSaved();
  await (isSaved && library.shutNotes());
  return isSaved;
}

// Timers stand still while a phone sleeps, so the clock is asked too.
function shutNotesWhenUnused(): void {
  let lastUse = Date.now();
  const check = (): void => {
    if (Date.now() - lastUse >= lockDelay) {
      lastUse = Date.now();
      void library.status().then((status) => status?.areLocksOpen && shutNotes());
    }
  };
  for (const name of ["pointerdown", "keydown", "input"]) {
    addEventListener(name, () => (lastUse = Date.now()), { capture: true });
  }
  document.addEventListener("visibilitychange", check);
  setInterval(check, 15_000);
}

// On iOS the keyboard covers the page, and only the visual viewport tells how much is left.
function followKeyboard(): void {
  visualViewport?.addEventListener("resize", () => {
    if (visualViewport?.scale === 1) {
      document.documentElement.style.setProperty("--height", `${visualViewport.height}px`);
      scrollTo(0, 0);
    }
  });
}

export function followBrowser(): void {
  const followVisibility = (): void => void library.setVisible(document.visibilityState === "visible");
  document.addEventListener("visibilitychange", followVisibility);
  followVisibility();
  addEventListener("online", () => void library.syncNow());
  addEventListener("offline", () => void library.syncNow());
  addEventListener("beforeunload", (event) => {
    if (unsaved.size > 0) {
      event.preventDefault();
    }
  });
  shutNotesWhenUnused();
  followKeyboard();
  if ("serviceWorker" in navigator) {
    // Without one, as in some private windows, the app starts only online.
    followServiceWorker().catch(() => undefined);
  }
}
