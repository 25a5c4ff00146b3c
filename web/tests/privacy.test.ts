import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

import { expect, test } from "./fixtures";
import { password, type Desktop } from "./programs";

const passphrase = "café au lait, please";
const photo = readFileSync(join(process.env.SATCHEL_SOURCES ?? "", "resources/app-icon/satchel.png"));

function useLockPassphrase(desktop: Desktop, folder: string) {
  writeFileSync(join(folder, "passphrase"), passphrase);
  desktop.options = ["--passphrase-file", join(folder, "passphrase")];
}

test("the desktop's code signs in once, with the key, and leaves the address", async ({
  page,
  phone,
  desktop,
  network,
}) => {
  await desktop.create("Secret", "plan");
  await desktop.encrypt(passphrase);
  const { hash } = new URL((await desktop.json<{ code: string }>(["invite"])).code);
  await page.goto(network.address + hash);
  await phone.tap("Sign In");
  await expect(phone.titles).toHaveText(["Secret"]);
  expect(page.url()).toBe(network.address);

  await phone.status.click();
  await phone.tap("Sign Out");
  await expect(page.getByLabel("User name")).toBeVisible();
  await phone.tap("Use a Code");
  await phone.submit({ "Code from your other device": hash.slice(0, -3) });
  await expect(phone.alert("That code is not whole.")).toBeVisible();
  await phone.submit({ "Code from your other device": network.address + hash.toLowerCase() });
  await expect(phone.alert("That code is wrong, used or expired.")).toBeVisible();
});

test("the library opens by its passphrase, however it is composed, or by its recovery key", async ({
  page,
  phone,
  desktop,
  network,
}) => {
  await desktop.create("Secret", "plan");
  const recoveryKey = await desktop.encrypt(passphrase);
  await page.goto(network.address);
  for (const typed of [passphrase.normalize("NFD"), recoveryKey.toLowerCase().replaceAll("-", " ")]) {
    await phone.submit({ "User name": "ada", Password: password });
    await phone.submit({ "Passphrase or recovery key": "wrong" });
    await expect(phone.alert("That is neither the passphrase nor the recovery key.")).toBeVisible();
    await phone.submit({ "Passphrase or recovery key": typed });
    await expect(phone.titles).toHaveText(["Secret"]);
    await phone.status.click();
    await phone.tap("Sign Out");
  }
});

test("an unsent edit waits for the passphrase when encryption begins or the key is replaced", async ({
  phone,
  desktop,
  network,
}) => {
  const id = await desktop.create("Plan", "Step");
  await desktop.sync();
  await phone.signIn();
  await phone.open("Plan");
  for (const [how, phrase] of [
    ["enable", passphrase],
    ["rotate", "another passphrase"],
  ] as const) {
    await phone.goOffline();
    await phone.type(` ${how}d`);
    await desktop.encrypt(phrase, how);
    await phone.goOnline();
    await expect(phone.status).toHaveText("Passphrase needed · 1 change waiting");
    await phone.tap("Unlock");
    if (how === "rotate") {
      await phone.submit({ "Passphrase or recovery key": passphrase });
      await expect(phone.alert("That is neither")).toBeVisible();
    }
    await phone.submit({ "Passphrase or recovery key": phrase });
    await phone.synced();
  }
  expect(await desktop.body(id)).toBe("Step enabled rotated");
  expect(network.seen.some(({ body }) => body.includes("enabled"))).toBe(false);
});

test("a version that was altered on its way is not taken in, and is read again when asked", async ({
  page,
  phone,
  desktop,
  network,
}) => {
  const id = await desktop.create("Plan", "True");
  await desktop.encrypt(passphrase);
  await phone.signIn(passphrase);
  await phone.goOffline();
  await desktop.write(id, "Later");
  const plain = JSON.stringify({ format: 1, kind: "note", fields: { title: "Plan", body: "Forged" } });
  const forge = (reply: string) =>
    JSON.stringify(JSON.parse(reply), (name, value: unknown) =>
      name === "payload" ? plain : name === "key" ? undefined : value,
    );
  network.fault = ({ path }) => (path.includes("changes") ? forge : undefined);
  await phone.status.click();
  await expect(page.getByText("1 item on the server cannot be read.")).toBeVisible();
  await expect(phone.status).toHaveText("1 item unreadable");
  await expect(page.locator(".preview")).toHaveText("True");
  network.mend();
  await phone.tap("Sync Now");
  await phone.synced();
  await expect(page.locator(".preview")).toHaveText("Later");
});

test("a server that offers a plain copy of the phone's version is sent the phone's own", async ({
  phone,
  desktop,
  network,
  server,
}) => {
  const id = await desktop.create("Plan", "True");
  await desktop.encrypt(passphrase);
  await phone.signIn(passphrase);
  await phone.goOffline();
  const { etag, envelope } = await server.get<{ etag: string; envelope: object }>(`documents/${id}`);
  const documents = [{ id, etag, envelope: { ...envelope, key: undefined, payload: "{}" } }];
  await desktop.create("Other", "news");
  await desktop.sync();
  const forge = (reply: string) => JSON.stringify({ ...(JSON.parse(reply) as object), documents });
  network.fault = ({ path }) => (path.includes("limit=250") ? forge : undefined);
  await expect.poll(() => network.writes.map(({ path }) => path)).toEqual([`/api/v1/documents/${id}`]);
  await phone.synced();
  expect(await desktop.body(id)).toBe("True");
});

test("a photo that is stored after its note was shut goes to the end of that note", async ({
  page,
  phone,
  desktop,
  folder,
}) => {
  const id = await desktop.create("Diary", "hush");
  await desktop.run(["lock", id, "--password-stdin"], passphrase);
  useLockPassphrase(desktop, folder);
  await desktop.sync();
  await phone.signIn();
  await phone.open("Diary");
  await phone.submit({ "Passphrase for locked notes": passphrase });
  await phone.tap("Edit");
  // The worker has the key in hand when it hashes the photo.
  const [worker] = page.workers();
  await worker?.evaluate(`{
    const digest = crypto.subtle.digest.bind(crypto.subtle);
    const held = new Promise((resolve) => (self.release = resolve));
    crypto.subtle.digest = (...all) => ((self.isHeld = true), held.then(() => digest(...all)));
  }; 0`);
  await page.locator("input[type=file]").setInputFiles({ name: "mine.png", mimeType: "image/png", buffer: photo });
  await expect.poll(() => worker?.evaluate("self.isHeld")).toBe(true);
  await phone.status.click();
  await phone.tap("Shut Locked Notes");
  await expect(phone.text).toBeHidden();
  await worker?.evaluate("release()");
  await page.getByRole("dialog").getByLabel("Passphrase for locked notes").fill(passphrase);
  await page.keyboard.press("Enter");
  await expect.poll(() => desktop.body(id)).toMatch(/^hush\n!\[mine.png\]/);
});

test("a locked note is opened, searched and edited, and is never stored plain", async ({
  page,
  phone,
  desktop,
  network,
  folder,
}) => {
  const id = await desktop.create("Diary", "hush");
  writeFileSync(join(folder, "theirs.png"), photo);
  await desktop.run(["attach", id, join(folder, "theirs.png")]);
  await desktop.sync();
  await phone.signIn();
  await phone.open("Diary");
  await expect(phone.reader.locator("img")).toBeVisible();
  await desktop.run(["lock", id, "--password-stdin"], passphrase);
  useLockPassphrase(desktop, folder);
  await desktop.sync();

  await phone.submit({ "Passphrase for locked notes": passphrase });
  await expect(phone.reader.locator("img")).toHaveJSProperty("naturalWidth", 256);
  network.seen.length = 0;
  await phone.type("whisper");
  await phone.tap("Edit");
  await page.locator("input[type=file]").setInputFiles({ name: "mine.png", mimeType: "image/png", buffer: photo });
  await expect(phone.text).toContainText("mine.png");
  await phone.synced();
  const body = await desktop.body(id);
  expect(body).toMatch(/^hush\n.*\nwhisper\n!\[mine.png\]/);
  await desktop.run(["save-attachment", /.*attachment:([\w-]+)/s.exec(body)?.[1] ?? "", join(folder, "saved.png")]);
  expect(readFileSync(join(folder, "saved.png")).equals(photo)).toBe(true);
  expect(
    JSON.stringify(await phone.stored()) + network.seen.map((request) => request.body.toString()).join(),
  ).not.toMatch(/hush|whisper|mine\.png|IHDR/);

  await page.goBack();
  await page.getByRole("searchbox").fill("whisper");
  await expect(phone.titles).toHaveText(["Diary"]);
  await phone.status.click();
  await phone.tap("Shut Locked Notes");
  await expect(phone.titles).toHaveText([]);
});

test("an unsent edit of a note that was locked meanwhile joins it under the lock", async ({
  phone,
  desktop,
  folder,
}) => {
  const id = await desktop.create("Diary", "One\n\nTwo");
  await desktop.sync();
  await phone.signIn();
  await phone.open("Diary");
  await phone.goOffline();
  await phone.type(" and three");
  await desktop.run(["lock", id, "--password-stdin"], passphrase);
  useLockPassphrase(desktop, folder);
  await desktop.write(id, "Hush\n\nTwo");
  await phone.goOnline();
  await phone.tap("Compare");
  await phone.submit({ "Passphrase for locked notes": passphrase });
  await phone.synced();
  expect(await desktop.body(id)).toBe("Hush\n\nTwo and three");
  expect(await desktop.notes()).toEqual([expect.objectContaining({ locked: true })]);
  expect(JSON.stringify(await phone.stored())).not.toMatch(/Two|Hush/i);
});

test("a new note in a locked notebook is locked, and unused notes are shut after five minutes", async ({
  page,
  phone,
  desktop,
  folder,
}) => {
  await desktop.create("First", "x", "--notebook", "Private");
  await desktop.run(["lock-notebook", "Private", "--password-stdin"], passphrase);
  useLockPassphrase(desktop, folder);
  await desktop.sync();
  await page.clock.install();
  await phone.signIn();
  await phone.browse("Private");
  await phone.tap("New Note");
  await phone.submit({ "Passphrase for locked notes": passphrase });
  await phone.text.fill("hush");
  await phone.synced();
  expect(JSON.stringify(await phone.stored())).not.toContain("hush");
  const [made] = await desktop.notes();
  expect([made?.locked, await desktop.body(made?.id ?? "")]).toEqual([true, "hush"]);
  await page.clock.fastForward("05:30");
  await expect(page.getByLabel("Passphrase for locked notes")).toBeVisible();
});

test("signing out warns of unsent edits, and then removes notes and keys from every tab", async ({
  page,
  phone,
  desktop,
}) => {
  await desktop.create("Secret", "plan");
  await desktop.encrypt(passphrase);
  await phone.signIn(passphrase);
  const other = await phone.newTab();
  phone.network.fault = ({ method }) => (method === "PUT" ? "drop" : undefined);
  await phone.open("Secret");
  await phone.type(" B");
  await phone.status.click();
  await phone.tap("Sign Out");
  await expect(phone.alert("1 change has not reached the server.")).toBeVisible();
  await expect(other.titles).toHaveText(["Secret"]);
  await phone.tap("Sign Out and Lose Them");
  await expect(other.page.getByLabel("User name")).toBeVisible();
  await expect(page.getByRole("alert")).toHaveCount(0);
  expect(Object.values(await phone.stored()).flat()).toEqual([]);
  await expect.poll(() => desktop.json(["devices"])).toHaveLength(1);
});
