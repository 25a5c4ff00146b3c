import { expect, test, type Phone } from "./fixtures";
import type { Desktop } from "./programs";

async function editApart(phone: Phone, desktop: Desktop, passphrase?: string) {
  const id = await desktop.create("Lunch", "Meet at noon on Friday.\n\nBring maps.\n");
  await (passphrase ? desktop.encrypt(passphrase) : desktop.sync());
  await phone.signIn(passphrase);
  await phone.open("Lunch");
  await phone.goOffline();
  await phone.retype("Meet at one on Friday.\n\nBring maps.\n");
  await phone.saved();
  await desktop.write(id, "Meet at two on Friday.\n\nBring boots.\n");
  await phone.goOnline();
  await expect(phone.status).toHaveText("1 conflict");
  await phone.tap("Compare");
  await expect(phone.page.getByRole("region", { name: "Mine" }).locator("mark")).toHaveText(["one", "maps"]);
  await expect(phone.page.getByRole("region", { name: "Theirs, from Laptop" }).locator("mark")).toHaveText([
    "two",
    "boots",
  ]);
  return id;
}

for (const passphrase of [undefined, "a long passphrase"]) {
  test(`an overlap with a desktop is merged by hand, ${passphrase ? "encrypted" : "plain"}`, async ({
    page,
    phone,
    desktop,
    network,
  }) => {
    const id = await editApart(phone, desktop, passphrase);
    await phone.tap("Merge");
    await expect(page.getByRole("button", { name: "Save" })).toBeDisabled();
    await page.getByRole("button", { name: /^Mine/ }).click();
    await expect(page.getByLabel("Result")).toContainText("Meet at one on Friday. Bring boots.");
    await phone.tap("Save");
    await phone.synced();
    expect(await desktop.body(id)).toBe("Meet at one on Friday.\n\nBring boots.\n");
    expect(await desktop.json(["conflicts"])).toEqual([]);
    expect(network.seen.some(({ body }) => body.includes("Friday"))).toBe(!passphrase);
  });
}

test("Replace keeps mine", async ({ phone, desktop }) => {
  const id = await editApart(phone, desktop);
  await phone.tap("Replace");
  await phone.synced();
  expect(await desktop.body(id)).toBe("Meet at one on Friday.\n\nBring maps.\n");
});

test("Discard keeps theirs, after asking", async ({ phone, desktop }) => {
  const id = await editApart(phone, desktop);
  await phone.tap("Discard");
  await phone.tap("Discard Mine");
  await phone.synced();
  await expect(phone.reader).toHaveText("Meet at two on Friday.Bring boots.");
  expect(await desktop.body(id)).toBe("Meet at two on Friday.\n\nBring boots.\n");
});

test("a version that came after the comparison is not replaced unseen, and its changes join the merge", async ({
  page,
  phone,
  desktop,
}) => {
  const id = await editApart(phone, desktop);
  await phone.tap("Merge");
  await page.getByRole("button", { name: /^Mine/ }).click();
  await desktop.write(id, "Meet at three on Friday.\n\nBring skis.\n");
  await expect.poll(async () => JSON.stringify((await phone.stored()).documents)).toContain("three");
  await phone.tap("Save");
  await expect(phone.alert("The note has changed meanwhile.")).toBeVisible();
  expect(await desktop.body(id)).toContain("three");
  await expect(page.locator(".theirs mark")).toHaveText(["three", "skis"]);
  await phone.tap("Merge");
  await page.getByRole("button", { name: /^Mine/ }).click();
  await phone.tap("Save");
  await expect.poll(() => desktop.body(id)).toBe("Meet at one on Friday.\n\nBring skis.\n");
});

test("the desktop merges its own unsent edit with the phone's, or asks", async ({ phone, desktop }) => {
  const id = await desktop.create("Lunch", "One\n\nTwo");
  await desktop.sync();
  await phone.signIn();
  await phone.open("Lunch");
  await desktop.run(["write", id], "Zero, one\n\nTwo");
  await phone.type(" and three");
  await phone.synced();
  expect(await desktop.body(id)).toBe("Zero, one\n\nTwo and three");
  await expect(phone.reader).toContainText("Zero");

  await desktop.run(["write", id], "Zero, one\n\nTwo and four");
  await phone.retype("Zero, one\n\nTwo and five");
  await phone.synced();
  await desktop.run(["sync"], "", [4]);
  expect(await desktop.json(["conflicts"])).toEqual([
    expect.objectContaining({ base: "Zero, one\n\nTwo and three", theirDevice: "Web browser" }),
  ]);
});

test("an edit beats the trash and an erasure, and keeps the desktop's filing", async ({ page, phone, desktop }) => {
  const [moved, erased] = [await desktop.create("Moved", "a"), await desktop.create("Erased", "b")];
  await desktop.sync();
  await phone.signIn();
  await phone.goOffline();
  for (const title of ["Moved", "Erased"]) {
    await phone.open(title);
    await phone.type("!");
    await page.goBack();
  }
  for (const command of [
    ["edit", moved, "--notebook", "Box", "--add-tag", "new"],
    ["delete", moved],
    ["delete", erased],
    ["erase", erased],
    ["sync"],
  ]) {
    await desktop.run(command);
  }
  await phone.goOnline();
  await phone.synced();
  expect([await desktop.body(moved), await desktop.body(erased)]).toEqual(["a!", "b!"]);
  expect(await desktop.notes()).toContainEqual(expect.objectContaining({ id: moved, notebook: "Box", tags: ["new"] }));
});

test("both versions of a long note open at their first difference", async ({ page, phone, desktop }) => {
  const start = Array.from({ length: 80 }, (_, line) => `Line ${line}\n\n`).join("");
  const id = await desktop.create("Long", `${start}Meet at noon.`);
  await desktop.sync();
  await phone.signIn();
  await phone.open("Long");
  await phone.goOffline();
  await phone.type(" Sharp.");
  await desktop.write(id, `${start}Meet at noon. Or later.`);
  await phone.goOnline();
  await phone.tap("Compare");
  await expect(page.locator(".mine mark")).toBeInViewport();
  await expect(page.locator(".theirs mark")).toBeInViewport();
});
