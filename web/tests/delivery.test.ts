import { createHash, randomBytes } from "node:crypto";
import { writeFileSync } from "node:fs";
import { join } from "node:path";

import type { BrowserContext } from "@playwright/test";

import { expect, test } from "./fixtures";
import { password, type Desktop } from "./programs";

async function oneNote(desktop: Desktop, body = "Meet at noon.") {
  const id = await desktop.create("Lunch", body);
  await desktop.sync();
  return id;
}

/** Has the browser fire a real sync event, from a tab that does not show the app. */
async function backgroundSync(context: BrowserContext, address: string) {
  const session = await context.newCDPSession(await context.newPage());
  const registrationId = await new Promise<string | undefined>((resolve) => {
    session.on(
      "ServiceWorker.workerRegistrationUpdated",
      ({ registrations }) => registrations[0] && resolve(registrations[0].registrationId),
    );
    void session.send("ServiceWorker.enable");
  });
  return async (lastChance: boolean) => {
    await session.send("ServiceWorker.stopAllWorkers");
    await session.send("ServiceWorker.dispatchSyncEvent", {
      origin: new URL(address).origin,
      registrationId: registrationId ?? "",
      tag: "outbox",
      lastChance,
    });
  };
}

test("an edit made offline outlasts a reload, and is sent on return", async ({ page, phone, desktop, network }) => {
  const id = await oneNote(desktop);
  await phone.signIn();
  await phone.goOffline();
  await page.reload();
  await phone.open("Lunch");
  await phone.type(" Bring maps.");
  await phone.saved();
  await page.reload();
  await expect(phone.reader).toHaveText("Meet at noon. Bring maps.");
  await expect(phone.status).toHaveText("Offline · 1 change waiting");
  await expect(phone.alert("Unsent changes are only in this browser")).toBeVisible();
  await phone.goOnline();
  await phone.synced();
  expect(await desktop.body(id)).toBe("Meet at noon. Bring maps.");
  expect(network.writes.map(({ headers }) => headers["if-match"])).toEqual([expect.stringMatching(/^"1-/)]);
});

test("a lost reply is not called synced, and its write is repeated byte for byte", async ({
  phone,
  desktop,
  network,
  server,
}) => {
  const id = await oneNote(desktop);
  await phone.signIn();
  await phone.open("Lunch");
  await phone.goOffline();
  await phone.retype("Meet at one.");
  await phone.saved();
  network.fault = ({ method }) => (method === "PUT" ? "lose-reply" : undefined);
  await expect.poll(() => server.commits()).toBe(2);
  await expect(phone.status).toHaveText("Offline · 1 change waiting");
  await phone.retype("Meet at two.");
  await phone.saved();
  await phone.goOnline();
  await phone.synced();
  expect(await desktop.body(id)).toBe("Meet at two.");
  expect(await server.commits()).toBe(3);
  const frozen = network.writes
    .slice(0, -1)
    .map(({ headers, body }) => `${String(headers["idempotency-key"])} ${body.toString()}`);
  expect(frozen.length).toBeGreaterThan(1);
  expect(new Set(frozen).size).toBe(1);
});

for (const passphrase of [undefined, "a long passphrase"]) {
  test(`a sync event merges and sends after the page is closed, ${passphrase ? "encrypted" : "plain"}`, async ({
    page,
    context,
    phone,
    desktop,
    network,
  }) => {
    const id = await oneNote(desktop, "One\n\nTwo");
    await (passphrase && desktop.encrypt(passphrase));
    await phone.signIn(passphrase);
    await phone.open("Lunch");
    await phone.goOffline();
    await phone.type(" and three");
    await phone.saved();
    await page.close();
    await desktop.write(id, "Zero, one\n\nTwo");
    const fire = await backgroundSync(context, network.address);
    network.mend();
    await fire(false);
    await expect.poll(() => desktop.body(id)).toBe("Zero, one\n\nTwo and three");
  });
}

test("an edit asks for a sync event, whose last failure keeps it and leaves a notice", async ({
  page,
  context,
  phone,
  desktop,
  network,
}) => {
  const id = await oneNote(desktop);
  await context.grantPermissions(["background-sync"]);
  await phone.signIn();
  await phone.open("Lunch");
  await phone.goOffline();
  await phone.type("!");
  await page.waitForFunction(async () => {
    const { sync } = (await navigator.serviceWorker.ready) as unknown as { sync: { getTags: () => Promise<string[]> } };
    return (await sync.getTags()).includes("outbox");
  });
  await (
    await backgroundSync(context, network.address)
  )(true);
  await expect
    .poll(async () => (await phone.stored()).outcome)
    .toEqual([expect.objectContaining({ notice: "background-gave-up" })]);
  await phone.goOnline();
  await expect.poll(() => desktop.body(id)).toBe("Meet at noon.!");
});

test("without Background Sync and Web Locks, the page sends at its start", async ({
  page,
  context,
  phone,
  desktop,
  network,
}) => {
  const id = await oneNote(desktop);
  await context.addInitScript(
    "delete globalThis.ServiceWorkerRegistration?.prototype.sync; delete globalThis.SyncManager",
  );
  // The worker's script gets the line in front. The service worker then refuses that file, so the app has none.
  const withoutLocks = ({ path }: { path: string }) =>
    path.startsWith("/library-") ? (script: string) => `delete WorkerNavigator.prototype.locks;${script}` : undefined;
  network.fault = withoutLocks;
  await page.goto(network.address);
  await phone.submit({ "User name": "ada", Password: password });
  await phone.open("Lunch");
  expect(await page.workers()[0]?.evaluate(() => "locks" in navigator)).toBe(false);
  network.fault = (request) => (request.path.startsWith("/api/") ? "drop" : withoutLocks(request));
  await phone.type(" Soon.");
  await phone.saved();
  await page.goto("about:blank");
  network.fault = withoutLocks;
  await page.goto(network.address);
  await expect.poll(() => desktop.body(id)).toBe("Meet at noon. Soon.");
  await desktop.write(id, "News");
  await expect(page.locator(".preview")).toHaveText("News");
});

test("two tabs follow each other, one flushes at a time, and the other takes over", async ({
  page,
  phone,
  desktop,
  network,
}) => {
  const id = await oneNote(desktop);
  await phone.signIn();
  const other = await phone.newTab();
  await other.open("Lunch");
  await phone.open("Lunch");
  let release: (value?: unknown) => void = () => undefined;
  const held = new Promise((resolve) => (release = resolve));
  network.fault = ({ method }) => (method === "PUT" ? held : undefined);
  await phone.retype("Meet at one.");
  await expect(other.reader).toHaveText("Meet at one.");
  await expect(other.status).toHaveText("Syncing…");
  await other.retype("Meet at two.");
  await expect(phone.reader).toHaveText("Meet at two.");
  await expect
    .poll(() =>
      page.evaluate(async () => (await navigator.locks.query()).pending?.some(({ name }) => name?.endsWith("flush"))),
    )
    .toBe(true);
  expect(network.writes).toHaveLength(1);
  release();
  await other.synced();
  expect(await desktop.body(id)).toBe("Meet at two.");
  expect(network.writes).toHaveLength(2);

  await page.close();
  await desktop.write(id, "Meet at three.");
  await expect(other.reader).toHaveText("Meet at three.");
});

test("typing goes on undisturbed while the desktop changes another part", async ({ page, phone, desktop }) => {
  const id = await oneNote(desktop, "Start\n\nMiddle\n\nEnd:");
  await phone.signIn();
  await phone.open("Lunch");
  await phone.tap("Edit");
  await expect(phone.text).toBeFocused();
  const typed = " the quick brown fox jumps over the lazy dog".repeat(3);
  const rewrite = async () => {
    for (const word of ["one", "two", "three"]) {
      await desktop.write(id, (await desktop.body(id)).replace("\n", ` ${word}\n`));
    }
  };
  await Promise.all([page.keyboard.type(typed, { delay: 15 }), rewrite()]);
  const whole = `Start one two three\n\nMiddle\n\nEnd:${typed}`;
  await expect.poll(() => desktop.body(id)).toBe(whole);
  await expect(phone.text.locator(".cm-line")).toHaveText(whole.split("\n"));
});

test("an update of the app keeps an unsent edit", async ({ page, phone, desktop, network }) => {
  const id = await oneNote(desktop);
  await page.addInitScript("navigator.storage.persisted = async () => true");
  await phone.signIn();
  await phone.open("Lunch");
  const newVersion = (script: string) => `${script}\n// A later version`;
  network.fault = ({ path }) => (path.startsWith("/api/") ? "drop" : path === "/service.js" ? newVersion : undefined);
  await phone.type(" Updated.");
  await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
  await Promise.all([page.waitForEvent("load"), phone.tap("Update")]);
  await expect(phone.reader).toHaveText("Meet at noon. Updated.");
  await expect(phone.status).toHaveText("Offline · 1 change waiting");
  await phone.goOnline();
  await expect.poll(() => desktop.body(id)).toBe("Meet at noon. Updated.");
});

test("a login page in place of the server is named, and takes nothing out of the outbox", async ({
  page,
  phone,
  desktop,
  network,
}) => {
  const id = await oneNote(desktop);
  await phone.signIn();
  await phone.open("Lunch");
  network.fault = ({ method }) => (method === "PUT" ? "login-page" : undefined);
  await phone.type(" At the hotel.");
  await expect(phone.alert("If this network has a login page")).toBeVisible();
  await phone.saved();
  network.fault = () => "login-page";
  await page.reload();
  await expect(phone.status).toHaveText("Cannot sync · 1 change waiting");
  network.mend();
  await phone.tap("Try Again");
  await expect.poll(() => desktop.body(id)).toBe("Meet at noon. At the hotel.");
});

test("an expired sign-in keeps the edits for the same user alone", async ({ phone, desktop, server }) => {
  const id = await oneNote(desktop);
  await server.admin(["user", "add", "grace", "--password-stdin"], password);
  await phone.signIn();
  await phone.open("Lunch");
  const devices = await desktop.json<{ id: string; current: boolean }[]>(["devices"]);
  await desktop.run(["logout-device", devices.find((device) => !device.current)?.id ?? ""]);
  await phone.type(" Still here.");
  await expect(phone.status).toHaveText("Sign in to sync · 1 change waiting");
  await phone.tap("Sign In");
  await phone.submit({ "User name": "grace", Password: password });
  await expect(phone.alert("This browser holds another user’s notes.")).toBeVisible();
  await phone.submit({ "User name": "ada", Password: password });
  await expect.poll(() => desktop.body(id)).toBe("Meet at noon. Still here.");
});

test("a restored server gets back what only the phone has, and the desktop's edit merges", async ({
  page,
  phone,
  desktop,
  server,
}) => {
  const id = await oneNote(desktop, "One\n\nTwo");
  const restore = await server.backUp();
  await phone.signIn();
  await phone.open("Lunch");
  await phone.type(" and three");
  await phone.synced();
  await page.goBack();
  await phone.tap("New Note");
  await phone.text.fill("Made later");
  await phone.synced();
  await phone.goOffline();
  await restore();
  await desktop.write(id, "Zero, one\n\nTwo");
  await phone.goOnline();
  // The backup is older than this device's sign-in.
  await expect(phone.alert("This device is signed out.")).toBeVisible();
  await phone.tap("Sign In");
  await phone.submit({ Password: password });
  await expect(phone.alert("The server was restored from a backup.")).toBeVisible();
  await phone.synced();
  expect(await desktop.body(id)).toBe("Zero, one\n\nTwo and three");
  expect((await desktop.notes()).map((note) => note.title)).toContain("Made later");
});

test("a refused note is set aside, and the others go on", async ({ page, phone, desktop, server }) => {
  await server.admin(["user", "quota", "ada", "20kB"]);
  await phone.signIn();
  await phone.tap("New Note");
  await phone.text.fill("Large ".repeat(10_000));
  await expect(phone.alert("Your space on the server is used up.")).toBeVisible();
  await page.goBack();
  await phone.tap("New Note");
  await phone.text.fill("Small");
  await expect.poll(() => desktop.notes()).toHaveLength(1);
  await expect(phone.status).toHaveText("1 change refused");
  await server.admin(["user", "quota", "ada", "none"]);
  await phone.status.click();
  await phone.tap("Sync Now");
  await expect.poll(() => desktop.notes()).toHaveLength(2);
});

test("full storage is named, and the text is saved once there is room", async ({
  page,
  context,
  phone,
  desktop,
  network,
}) => {
  const id = await oneNote(desktop);
  const session = await context.newCDPSession(page);
  const { origin } = new URL(network.address);
  await session.send("Storage.overrideQuotaForOrigin", { origin, quotaSize: 4_000_000 });
  await phone.signIn();
  await phone.open("Lunch");
  await phone.tap("Edit");
  // It must not compress.
  const body = Array.from({ length: 150_000 }, () => crypto.randomUUID()).join("\n");
  await phone.text.evaluate((field, text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", text);
    field.dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
  }, body);
  await expect(
    phone.alert("Your latest text is not saved. Keep this page open. This browser has no room left"),
  ).toBeVisible();
  await expect(phone.status).not.toHaveText(/Synced/);
  await page.goBack();
  await session.send("Storage.overrideQuotaForOrigin", { origin });
  await phone.synced();
  expect((await desktop.body(id)) === `Meet at noon.${body}`).toBe(true);
});

test("evicted storage is named, and signing in brings the notes back", async ({
  page,
  context,
  phone,
  desktop,
  network,
}) => {
  await oneNote(desktop);
  await phone.signIn();
  await (
    await context.newCDPSession(page)
  ).send("Storage.clearDataForOrigin", { origin: new URL(network.address).origin, storageTypes: "indexeddb" });
  await expect(phone.alert("This browser has removed Satchel’s notes")).toBeVisible();
  await phone.submit({ "User name": "ada", Password: password });
  await expect(phone.titles).toHaveText(["Lunch"]);
});

test("storage that does not open at first is tried again", async ({ page, phone, network }) => {
  const refuse = "IDBFactory.prototype.open = () => { throw new DOMException('', 'UnknownError'); };";
  const keep = "self.realOpen = IDBFactory.prototype.open;";
  network.fault = ({ path }) => (path.startsWith("/library-") ? (script) => keep + refuse + script : undefined);
  await page.goto(network.address);
  await expect(phone.alert("Leave private browsing")).toBeVisible();
  await page.workers()[0]?.evaluate("IDBFactory.prototype.open = realOpen; 0");
  await expect(page.getByLabel("Password")).toBeVisible();
});

test("a browser that stores nothing says so before anything is typed", async ({ page, phone, network }) => {
  const refuse = "IDBFactory.prototype.open = () => { throw new DOMException('', 'SecurityError'); };";
  network.fault = ({ path }) => (path.startsWith("/library-") ? (script) => refuse + script : undefined);
  await page.goto(network.address);
  await expect(phone.alert("Leave private browsing")).toBeVisible();
  await expect(page.getByLabel("Password")).toBeHidden();
});

test("attachments give way when the storage has no room for what the server brings", async ({
  page,
  context,
  phone,
  desktop,
  network,
  folder,
}) => {
  const id = await oneNote(desktop);
  writeFileSync(join(folder, "large.png"), randomBytes(3_000_000));
  await desktop.run(["attach", id, join(folder, "large.png")]);
  await desktop.sync();
  const session = await context.newCDPSession(page);
  await session.send("Storage.overrideQuotaForOrigin", {
    origin: new URL(network.address).origin,
    quotaSize: 7_000_000,
  });
  await phone.signIn();
  await phone.open("Lunch");
  await expect.poll(async () => (await phone.stored()).blobs?.length).toBe(1);
  await page.goBack();
  await desktop.create("Long", randomBytes(1_000_000).toString("base64").replace(/.{72}/g, "$&\n"));
  await desktop.sync();
  await expect(phone.titles).toHaveText(["Long", "Lunch"]);
  expect((await phone.stored()).blobs).toEqual([]);
});

test("a photo whose chunk the server has lost is sent again", async ({ page, phone, desktop, server }) => {
  await oneNote(desktop);
  await phone.signIn();
  await phone.open("Lunch");
  await phone.tap("Edit");
  const buffer = randomBytes(2000);
  await page.locator("input[type=file]").setInputFiles({ name: "sea.png", mimeType: "image/png", buffer });
  await expect(phone.text).toContainText("sea.png");
  await phone.synced();
  await server.damage(buffer);
  const chunk = () => server.fetch(`blobs/${createHash("sha256").update(buffer).digest("hex")}/0`);
  expect((await chunk()).status).toBe(404);
  await expect.poll(async () => Buffer.from(await (await chunk()).arrayBuffer()).equals(buffer)).toBe(true);
});

test("the echo of a write does not cut the pause short that the server has asked for", async ({
  page,
  phone,
  desktop,
  network,
}) => {
  const id = await oneNote(desktop);
  await phone.signIn();
  await phone.open("Lunch");
  const polls = () => network.seen.filter(({ path }) => path.includes("wait=45")).length;
  await expect.poll(polls).toBe(1);
  const askForPause = (reply: string) =>
    JSON.stringify({ ...(JSON.parse(reply) as object), pauseMilliseconds: 600_000 });
  network.fault = ({ method }) => (method === "PUT" ? askForPause : undefined);
  network.seen.length = 0;
  await phone.retype("Meet at one.");
  await expect.poll(polls).toBe(1);
  await phone.retype("Meet at two.");
  await phone.saved();
  expect(network.seen.filter(({ path }) => path.includes("wait=0"))).toHaveLength(1);
  expect(await desktop.body(id)).toBe("Meet at one.");
  await page.evaluate(() => dispatchEvent(new Event("online")));
  await expect.poll(() => desktop.body(id)).toBe("Meet at two.");
});

test("typing that runs ahead of the page's text still merges when its write loses to the desktop's", async ({
  page,
  phone,
  desktop,
  network,
}) => {
  const id = await oneNote(desktop, "Start\n\nEnd:");
  await phone.signIn();
  await phone.open("Lunch");
  await phone.tap("Edit");
  await expect(phone.text).toBeFocused();
  // As during unbroken typing, the page does not get to read the note again.
  await page.evaluate(`{
    const post = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function (call, ...rest) { call.path?.[0] === "loadNote" || post.call(this, call, ...rest); };
  }; 0`);
  await desktop.write(id, "Start one\n\nEnd:");
  await expect.poll(async () => JSON.stringify((await phone.stored()).documents)).toContain("Start one");
  let release: (value?: unknown) => void = () => undefined;
  const held = new Promise((resolve) => (release = resolve));
  network.fault = ({ method }) => (method === "PUT" ? held : undefined);
  await page.keyboard.type("a");
  await expect.poll(() => network.writes).toHaveLength(1);
  await page.keyboard.type("b");
  await phone.saved();
  await desktop.write(id, "Start one two\n\nEnd:");
  release();
  await phone.synced();
  expect(await desktop.body(id)).toBe("Start one two\n\nEnd:ab");
});
