import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";

import type { BrowserContext } from "@playwright/test";

import { expect, test, type Phone } from "./fixtures";
import { Desktop, type Server } from "./programs";

type StorageState = Awaited<ReturnType<BrowserContext["storageState"]>>;

const sources = process.env.SATCHEL_SOURCES ?? "";
const passphrase = "open sesame";
// One grey pixel.
const picture = Buffer.from("R0lGODlhAQABAIAAAICAgAAAACwAAAAAAQABAAACAkQBADs=", "base64");
const anyOrigin = "http://127.0.0.1";

/** An encrypted library with a conflict, a write whose reply was lost, an edit behind that, and an unsent picture. */
async function writeSample(sample: string, phone: Phone, desktop: Desktop, server: Server) {
  const { page, network } = phone;
  const meeting = await desktop.create("Meeting", "Meet at noon.", "--notebook", "Work/Größe", "--tag", "c++");
  await desktop.create("Shopping", "Bread");
  await desktop.encrypt(passphrase);
  await phone.signIn(passphrase);
  await phone.goOffline();
  await phone.open("Meeting");
  await phone.retype("Meet at ten.");
  await phone.saved();
  await desktop.write(meeting, "Meet at nine.");
  await phone.goOnline();
  await expect(phone.status).toHaveText("1 conflict");

  await page.goBack();
  await phone.open("Shopping");
  const commits = await server.commits();
  network.fault = ({ method }) => (method === "PUT" ? "lose-reply" : undefined);
  await phone.retype("Bread and milk");
  await expect.poll(() => server.commits()).toBe(commits + 1);
  network.cut();
  await phone.tap("Edit");
  await page.locator("input[type=file]").setInputFiles({ name: "dot.gif", mimeType: "image/gif", buffer: picture });
  await expect(phone.text).toContainText("dot.gif");
  await phone.saved();

  mkdirSync(sample);
  const state = JSON.stringify(await page.context().storageState({ indexedDB: true }), null, 1);
  writeFileSync(join(sample, "storage.json"), `${state.replaceAll(new URL(network.address).origin, anyOrigin)}\n`);
  await server.admin(["backup", join(sample, "server.db")]);
  await page.goto("about:blank");
}

async function checkSample(sample: string, phone: Phone, server: Server, folder: string) {
  const { page, network } = phone;
  await server.restore(join(sample, "server.db"));
  const state = readFileSync(join(sample, "storage.json"), "utf8").replaceAll(
    anyOrigin,
    new URL(network.address).origin,
  );
  await page.context().setStorageState(JSON.parse(state) as StorageState);
  network.fault = ({ path }) => (path.startsWith("/api/") ? "drop" : undefined);
  await page.goto(network.address);
  await expect(phone.titles).toHaveText(["Shopping", "Meeting"]);
  await page.getByRole("searchbox").fill("milk");
  await expect(phone.titles).toHaveText(["Shopping"]);
  await phone.open("Shopping");
  await expect(phone.reader.locator("img")).toHaveJSProperty("naturalWidth", 1);
  await page.goBack();
  await page.getByRole("searchbox").fill("tag:c++ notebook:größe");
  await phone.open("Meeting");
  await phone.tap("Compare");
  await expect(page.locator(".versions mark")).toHaveText(["ten", "nine"]);
  await phone.tap("Replace");
  await phone.goOnline();
  await phone.synced();

  const newcomer = new Desktop(join(folder, "newcomer"));
  await newcomer.signIn(server);
  await newcomer.encrypt(passphrase, "unlock");
  const bodies = await Promise.all((await newcomer.notes()).map(({ id }) => newcomer.run(["show", id])));
  expect(bodies).toEqual(["Meet at ten.", expect.stringMatching(/^Bread and milk\n!\[dot.gif\]/)]);
  await newcomer.run([
    "save-attachment",
    /attachment:([\w-]+)/.exec(bodies.join())?.[1] ?? "",
    join(folder, "dot.gif"),
  ]);
  expect(readFileSync(join(folder, "dot.gif")).equals(picture)).toBe(true);
}

const samples = join(sources, "tests/formats");
for (const release of readdirSync(samples).filter((name) => existsSync(join(samples, name, "browser")))) {
  test(`what ${release} stored in a browser opens whole, and goes on syncing`, async ({ phone, server, folder }) => {
    await checkSample(join(samples, release, "browser"), phone, server, folder);
  });
}

test("this version's sample is written, and passes the same checks", async ({ phone, desktop, server, folder }) => {
  const sample = resolve(sources, process.env.SATCHEL_NEW_SAMPLES ?? folder, "browser");
  await writeSample(sample, phone, desktop, server);
  await checkSample(sample, phone, server, folder);
});
