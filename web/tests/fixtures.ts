import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

import { expect, test as base, type Page } from "@playwright/test";

import { Network } from "./network";
import { Desktop, password, Server } from "./programs";

export { expect };

/** One tab, and what a person does in it. */
export class Phone {
  constructor(
    readonly page: Page,
    readonly network: Network,
  ) {}

  get status() {
    return this.page.getByRole("status").filter({ visible: true }).first();
  }

  get titles() {
    return this.page.locator(".row b");
  }

  get text() {
    return this.page.getByRole("textbox", { name: "Text" });
  }

  get reader() {
    return this.page.locator(".reader");
  }

  alert(text: string) {
    return this.page.getByRole("alert").filter({ hasText: text });
  }

  async tap(name: string) {
    const dialog = this.page.getByRole("dialog");
    await ((await dialog.count()) > 0 ? dialog : this.page)
      .getByRole("button", { name, exact: true })
      .filter({ visible: true })
      .click();
  }

  async submit(fields: Record<string, string>) {
    for (const [label, value] of Object.entries(fields)) {
      await this.page.getByLabel(label, { exact: true }).fill(value);
    }
    await this.page.keyboard.press("Enter");
  }

  async signIn(passphrase?: string) {
    await this.page.goto(this.network.address);
    await this.submit({ "User name": "ada", Password: password });
    await (passphrase && this.submit({ "Passphrase or recovery key": passphrase }));
    await this.synced();
    await this.page.waitForFunction(() => navigator.serviceWorker.controller);
  }

  async synced() {
    await expect(this.status).toHaveText(/^Synced/);
  }

  async goOffline() {
    this.network.cut();
    await expect(this.status).toHaveText(/^Offline/);
  }

  async goOnline() {
    this.network.mend();
    await this.page.evaluate(() => dispatchEvent(new Event("online")));
  }

  async open(title: string) {
    await this.titles.getByText(title, { exact: true }).click();
  }

  async browse(name: string) {
    await this.tap("Notebooks and tags");
    await this.page.getByRole("dialog").getByText(name, { exact: true }).click();
  }

  /** At the end of the open note. */
  async type(text: string) {
    await this.tap("Edit");
    await expect(this.text).toBeFocused();
    await this.page.keyboard.type(text);
    await this.tap("Done");
  }

  async retype(body: string) {
    await this.tap("Edit");
    await this.text.fill(body);
    await this.tap("Done");
  }

  /** Waits until the page has no text that is only in its memory. */
  async saved() {
    await this.page.waitForFunction(() => dispatchEvent(new Event("beforeunload", { cancelable: true })));
  }

  async newTab() {
    const tab = new Phone(await this.page.context().newPage(), this.network);
    await tab.page.goto(this.network.address);
    return tab;
  }

  /** All that IndexedDB holds, by store. Bytes are given as Latin-1. */
  stored() {
    return this.page.evaluate(async () => {
      const result = <Value>(request: IDBRequest<Value>) =>
        new Promise<Value>((resolve) => (request.onsuccess = () => resolve(request.result)));
      const database = await result(indexedDB.open("satchel /satchel/"));
      const stores: Record<string, unknown[]> = {};
      for (const name of Array.from(database.objectStoreNames)) {
        const values: unknown[] = await result(database.transaction(name).objectStore(name).getAll());
        stores[name] = values.map((value) =>
          value instanceof Uint8Array ? new TextDecoder("latin1").decode(value) : value,
        );
      }
      database.close();
      return stores;
    });
  }
}

export const test = base.extend<{ folder: string; server: Server; network: Network; desktop: Desktop; phone: Phone }>({
  folder: async ({}, use) => {
    const folder = mkdtempSync(join(tmpdir(), "satchel-web-"));
    await use(folder);
    rmSync(folder, { recursive: true });
  },
  server: async ({ folder }, use) => {
    const server = new Server(folder);
    await server.admin(["user", "add", "ada", "--password-stdin"], password);
    await server.start();
    await use(server);
    await server.stop();
  },
  network: async ({ server }, use) => {
    const network = new Network(server);
    await network.start();
    await use(network);
    network.stop();
  },
  desktop: async ({ folder, server }, use) => {
    const desktop = new Desktop(join(folder, "desktop"));
    await desktop.signIn(server);
    await use(desktop);
  },
  // Every test also checks that nothing is thrown, that the policy is kept, and that no other site is asked.
  phone: async ({ context, page, network }, use) => {
    const problems: string[] = [];
    context.on("weberror", (error) => problems.push(error.error().stack ?? ""));
    context.on(
      "console",
      (message) => /Content.Security|Trusted/i.test(message.text()) && problems.push(message.text()),
    );
    context.on(
      "request",
      (request) =>
        request.url().startsWith("http") && !request.url().startsWith(network.address) && problems.push(request.url()),
    );
    await use(new Phone(page, network));
    expect(problems).toEqual([]);
  },
});
