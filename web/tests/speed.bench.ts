import { appendFileSync } from "node:fs";
import { get } from "node:http";
import { buffer } from "node:stream/consumers";

import type { Page } from "@playwright/test";

import { expect, test } from "./fixtures";
import { password } from "./programs";

const record = (name: string, value: number) =>
  appendFileSync(process.env.SATCHEL_BENCH ?? "", `web.${name} ${value}\n`);
const quantile = (values: number[], share: number) =>
  values.sort((one, other) => one - other)[Math.floor(share * (values.length - 1))] ?? NaN;

async function kilobytesOf(addresses: Iterable<string>) {
  const sizeOf = (address: string) =>
    new Promise<Buffer>((resolve) =>
      get(address, { headers: { "accept-encoding": "deflate" } }, (reply) => resolve(buffer(reply))),
    );
  return (await Promise.all([...new Set(addresses)].map(sizeOf))).reduce((sum, bytes) => sum + bytes.length, 0) / 1000;
}

/** From the start of the navigation until the browser has presented a frame with a note's title. */
function timeToList(page: Page) {
  return page.evaluate(
    () =>
      new Promise<number>((resolve) =>
        new PerformanceObserver((list) => resolve(list.getEntries()[0]?.startTime ?? NaN)).observe({
          type: "element",
          buffered: true,
        }),
      ),
  );
}

/** From the key until the frame after the list has stopped being busy. */
function timeToResults(page: Page, query: string) {
  return page.getByRole("searchbox").evaluate(
    (field: HTMLInputElement, typed) =>
      new Promise<number>((resolve) => {
        const begun = performance.now();
        const list = document.querySelector(".list ul") ?? field;
        const observer = new MutationObserver(() => {
          if (list.ariaBusy === "false") {
            observer.disconnect();
            requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - begun)));
          }
        });
        observer.observe(list, { attributeFilter: ["aria-busy"] });
        field.value = typed;
        field.dispatchEvent(new Event("input"));
      }),
    query,
  );
}

test("10,000 notes", async ({ page, context, phone, desktop, network, server }) => {
  test.setTimeout(900_000);
  await desktop.generate(10_000);
  const titles = (await desktop.notes()).slice(5000, 5006).map(({ title }) => title.split(" ").slice(0, 2).join(" "));
  const queries = [...titles, "everywhere", "nowhere at all"].flatMap((whole) =>
    Array.from(whole, (_letter, at) => whole.slice(0, at + 1)),
  );

  // Without the service worker's own requests, these are all that the first screen waits for.
  network.fault = ({ path }) => (path === "/service.js" ? "drop" : undefined);
  const fetched = () =>
    kilobytesOf(network.seen.filter(({ path }) => !path.startsWith("/api/")).map(({ path }) => server.address + path));
  await page.goto(network.address);
  await expect(page.getByLabel("Password")).toBeVisible();
  record("first-screen.kB", await fetched());
  network.mend();
  await page.reload();
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  record("installed.kB", await fetched());

  const begun = performance.now();
  await phone.submit({ "User name": "ada", Password: password });
  await expect(phone.status).toHaveText(/^Synced/, { timeout: 600_000 });
  record("first-sync.s", (performance.now() - begun) / 1000);
  await phone.goOffline();

  await page.addInitScript(() =>
    new MutationObserver(() => document.querySelector(".row b")?.setAttribute("elementtiming", "")).observe(document, {
      childList: true,
      subtree: true,
    }),
  );
  const session = await context.newCDPSession(page);
  for (const [name, rate] of [
    ["ms", 1],
    ["slowed.ms", 4],
  ] as const) {
    await session.send("Emulation.setCPUThrottlingRate", { rate });
    const [starts, firstSearches, searches]: [number[], number[], number[]] = [[], [], []];
    for (let run = 0; run < 7; run++) {
      await page.goto("about:blank");
      await session.send("ServiceWorker.enable");
      await session.send("ServiceWorker.stopAllWorkers");
      await page.goto(network.address);
      starts.push(await timeToList(page));
      firstSearches.push(await timeToResults(page, "everywhere"));
    }
    for (const query of queries) {
      searches.push(await timeToResults(page, query));
    }
    record(`start.${name}`, quantile(starts, 0.5));
    record(`first-search.${name}`, quantile(firstSearches, 0.5));
    record(`search.${name}`, quantile(searches, 0.95));
  }
});
