import { KeyRing } from "../crypto/key_ring";
import { mostAttachmentBytes } from "../notes/attachments";
import { makingRoom } from "../store/blobs";
import { changeOutcome, namespace, read, write } from "../store/database";
import { asString } from "../support/json";
import { loadScript } from "../support/scripts";
import { runRound } from "../sync/round";

declare const self: ServiceWorkerGlobalScope;

interface SyncEvent extends ExtendableEvent {
  lastChance: boolean;
}

const cacheName = `${namespace} ${BUILD}`;
// With a round's budget, it stays within the three minutes of a sync event.
const pagePatienceSeconds = 20;

/** A file is checked against its hash, so that a hotel's login page never takes its place. */
async function fileNamed({ name, integrity }: (typeof FILES)[number]): Promise<Response> {
  const cache = await caches.open(cacheName);
  const kept = await cache.match(name);
  if (kept) {
    return kept;
  }
  const response = await fetch(name, { integrity });
  await cache.put(name, response.clone());
  return response;
}

async function install(): Promise<void> {
  // What an earlier version has loaded on first use stays there offline.
  const wasUsed = (await Promise.all(FILES.map(async (file) => !file.isEager && (await caches.match(file.name))))).some(
    Boolean,
  );
  await Promise.all(FILES.filter((file) => file.isEager || wasUsed).map(fileNamed));
  // A service worker can later load only the scripts that it has loaded by now.
  loadScript(ASSETS.sodium);
}

async function activate(): Promise<void> {
  const former = (await caches.keys()).filter((name) => name.startsWith(`${namespace} `) && name !== cacheName);
  await Promise.all([...former.map((name) => caches.delete(name)), self.clients.claim()]);
}

/** Any page can post here, so it only waits until the user has said where it goes. */
async function takeShare(request: Request): Promise<Response> {
  const form = await request.formData();
  const [title, text, url] = ["title", "text", "url"].map((name) => asString(form.get(name)).trim()) as [
    string,
    string,
    string,
  ];
  const shared = form
    .getAll("files")
    .filter((file) => file instanceof File)
    .filter((file) => file.size > 0 && file.size <= mostAttachmentBytes);
  const files = await Promise.all(
    shared.map(async (file) => ({ name: file.name, bytes: new Uint8Array(await file.arrayBuffer()) })),
  );
  const share = {
    id: `${Date.now()} ${crypto.randomUUID()}`,
    title,
    text: text.includes(url) ? text : `${text}\n${url}`.trim(),
    files,
  };
  const isWhole = shared.length === form.getAll("files").filter((file) => file instanceof File && file.size > 0).length;
  const isKept = await makingRoom(() => write((store) => store.objectStore("shares").put(share))).then(
    () => isWhole,
    () => false,
  );
  return Response.redirect(isKept ? "./" : "./#share-failed", 303);
}

/** A page that is shown sends at its own pace. The event stays open meanwhile, in case that page is closed. */
async function leaveToPage(): Promise<void> {
  for (let seconds = 0; seconds < pagePatienceSeconds; seconds++) {
    const pages = await self.clients.matchAll({ type: "window" });
    const outcome = await read((store) => store.objectStore("outcome").get(0));
    if (outcome?.failure || !pages.some((page) => page.visibilityState === "visible")) {
      return;
    }
    await new Promise((resolve) => setTimeout(resolve, 1000));
  }
}

/** A rejection asks the browser for another attempt. */
async function syncInBackground({ lastChance }: SyncEvent): Promise<void> {
  await leaveToPage();
  const { isUnfinished, failure } = await runRound(() => new KeyRing());
  if (isUnfinished && failure !== "signed-out" && failure !== "needs-passphrase") {
    await (lastChance && write((store) => changeOutcome(store, { notice: "background-gave-up" })));
    throw new Error(failure ?? "unfinished");
  }
}

self.addEventListener("install", (event) => {
  event.waitUntil(install());
});
self.addEventListener("activate", (event) => {
  event.waitUntil(activate());
});
self.addEventListener("message", () => void self.skipWaiting());
self.addEventListener("sync", (event) => {
  (event as SyncEvent).waitUntil(syncInBackground(event as SyncEvent));
});
self.addEventListener("fetch", (event) => {
  const { pathname, origin } = new URL(event.request.url);
  const isAt = (name: string): boolean => new URL(name, self.location.href).href === origin + pathname;
  const file = FILES.find(({ name }) => isAt(name));
  if (event.request.method === "POST" && isAt("share")) {
    event.respondWith(takeShare(event.request));
  } else if (event.request.method === "GET" && file) {
    // Where the cache cannot be used, the app still starts.
    event.respondWith(fileNamed(file).catch(() => fetch(event.request)));
  }
});
