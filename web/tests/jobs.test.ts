import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

import { expect, Phone, test } from "./fixtures";
import { password } from "./programs";

const photo = readFileSync(join(process.env.SATCHEL_SOURCES ?? "", "resources/app-icon/satchel.png"));

test("signing in names a wrong password, and then lists the notes", async ({ page, phone, desktop, network }) => {
  await desktop.create("Sourdough", "Feed the **starter**.");
  await desktop.sync();
  await page.goto(network.address);
  await phone.submit({ "User name": "ada", Password: "wrong" });
  await expect(phone.alert("The user name or password is wrong.")).toBeVisible();
  await phone.submit({ "User name": " Ada ", Password: password });
  await expect(page.locator(".row")).toHaveText(/^Sourdough.*Feed the starter\.$/);
  expect(await desktop.json(["devices"])).toContainEqual(expect.objectContaining({ name: "Web browser" }));
});

test("notebooks and tags are browsed, and a new note is filed where it was started", async ({
  page,
  phone,
  desktop,
}) => {
  await desktop.create("Packing", "Boots", "--notebook", "Home/Travel");
  await desktop.create("Bridge", "Steel #work/bridges and `#code`", "--notebook", "Work");
  await desktop.create("Old", "Done", "--tag", "archived");
  await desktop.run(["edit", await desktop.create("Keys", "Hook"), "--pin"]);
  await desktop.create("Latest", "");
  await desktop.sync();
  await phone.signIn();
  await expect(phone.titles).toHaveText(["Keys", "Latest", "Bridge", "Packing"]);
  await phone.tap("Notebooks and tags");
  await expect(page.locator(".collections button")).toHaveText([
    "All notes4",
    "Pinned1",
    "Trash",
    "Home",
    "Travel1",
    "Work1",
    "archived1",
    "work1",
    "bridges1",
  ]);
  await phone.tap("Close");
  await phone.browse("work");
  await expect(phone.titles).toHaveText(["Bridge"]);
  await phone.browse("Travel");
  await expect(phone.titles).toHaveText(["Packing"]);

  await phone.tap("New Note");
  await page.getByLabel("Title").fill("Tickets");
  await page.keyboard.press("Enter");
  await page.keyboard.type("Seat 12");
  await page.goBack();
  await expect(phone.titles).toHaveText(["Tickets", "Packing"]);
  await phone.synced();
  const made = (await desktop.notes()).find((note) => note.title === "Tickets");
  expect(made?.notebook).toBe("Home/Travel");
  expect(await desktop.body(made?.id ?? "")).toBe("Seat 12");
});

test("search finds titles first, and knows accents, phrases, signs and filters", async ({ page, phone, desktop }) => {
  await desktop.create("Café list", "Near the station", "--tag", "food");
  await desktop.create(
    "Diary",
    `${"Much else. ".repeat(90)}We met at the CAFE by the Videokamera shop.`,
    "--notebook",
    "Home/Days",
  );
  await desktop.create("Code", "Learn c++ and 東京タワー; the station-master knows");
  await desktop.sync();
  await phone.signIn();
  const expected = {
    cafe: ["Café list", "Diary"],
    kamera: ["Diary"],
    ear: [],
    '"station master"': ["Code"],
    "c++": ["Code"],
    京タ: ["Code"],
    "station -near": ["Code"],
    "tag:food": ["Café list"],
    "notebook:home met": ["Diary"],
  };
  for (const [query, titles] of Object.entries(expected)) {
    await page.getByRole("searchbox").fill(query);
    await expect(phone.titles, query).toHaveText(titles);
  }
  await expect(page.locator(".preview")).toHaveText(/^….{0,30}We met at the CAFE/);
});

test("a note is drawn with tables, callouts, maths, code, properties and embeds", async ({ phone, desktop, page }) => {
  await desktop.create("Soil", "# Clay\nDown to 3 m.\n# Sand\nBelow.");
  await desktop.create(
    "Bridge",
    "---\nstatus: draft\ntags: [steel, oak]\n---\n==High== and a==b && c==d, $5 and $6, %%secret%%H<sub>2</sub>O[^1]\n\n" +
      "| Member | Mass |\n|---|--:|\n| Deck | 2,100 |\n\n> [!warning]- Bearings\n> They settle.\n\n$$\n\\frac{1}{2}\n- x\n$$\n\n" +
      "```python\ndef sag(): pass # %%kept%%\n```\n\n![[Soil#Clay]]\n\n<details><summary>More</summary>\n\nInside\n\n</details>\n\n[^1]: Water.",
  );
  await desktop.sync();
  await phone.signIn();
  await phone.open("Bridge");
  const { reader } = phone;
  await expect(reader.locator(".properties .item")).toHaveText(["steel", "oak"]);
  await expect(reader.locator("> p").first()).toHaveText("High and a==b && c==d, $5 and $6, H2O1");
  await expect(reader.locator("mark")).toHaveText(["High"]);
  await expect(reader.getByRole("cell", { name: "2,100" })).toHaveCSS("text-align", "right");
  await expect(reader.getByText("They settle.")).toBeHidden();
  await reader.getByText("Bearings").click();
  await expect(reader.getByText("They settle.")).toBeVisible();
  await expect(reader.locator(".maths img")).not.toHaveJSProperty("naturalWidth", 0);
  await expect(reader.locator("pre .token2")).toHaveText(["def", "pass"]);
  await expect(reader.locator("pre")).toContainText("%%kept%%");
  await expect(reader.locator(".embed")).toHaveText("Soil#ClayClayDown to 3 m.");
  await expect(reader.locator("details:not(.callout)")).toHaveText("MoreInside");
  await expect(reader.locator("footer")).toHaveText("Water.");
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);

  await phone.goOffline();
  await page.reload();
  await expect(reader.locator(".maths img")).not.toHaveJSProperty("naturalWidth", 0);
});

test("a note's text never becomes markup or script", async ({ page, phone, desktop, network }) => {
  const markup =
    '<script>document.title="run"</script> <img src=x onerror="document.title=1"> <iframe src="//example.org"></iframe>';
  const links =
    "[one](javascript:document.title=2) <javascript:document.title=3> ![two](https://example.org/a.png) [three](data:text/html,x)";
  await desktop.create(
    markup,
    `${markup}\n\n<b onclick="document.title=4">bold</b> ${links} $\\href{javascript:1}{x}$`,
    "--tag",
    "<i>tag",
  );
  await desktop.sync();
  await phone.signIn();
  await phone.open(markup);
  await phone.reader.getByText("bold").click();
  await expect(phone.reader).toContainText('<script>document.title="run"</script>');
  await expect(page.locator("body").locator("script, iframe, i, [onerror], [onclick]")).toHaveCount(0);
  expect(await phone.reader.locator("a").evaluateAll((all) => all.map((link) => link.getAttribute("href")))).toEqual([
    "https://example.org/a.png",
  ]);
  await expect(page).toHaveTitle("Satchel");
  const policy = (await fetch(network.address)).headers.get("content-security-policy");
  expect(policy).toContain("default-src 'none'");
  expect(policy).not.toMatch(/'unsafe-(inline|eval)'/);
});

test("a tick changes that one character, whatever stands before it", async ({ phone, desktop, page }) => {
  const body = "---\r\nkind: list\r\n---\r\n%%\r\n- [ ] hidden\r\n%%\r\n- [x] Bread\r\n> 1. [ ] Milk\r\n\n- [ ] Eggs";
  const id = await desktop.create("Shopping", body);
  await desktop.sync();
  await phone.signIn();
  await phone.open("Shopping");
  await page.getByRole("checkbox", { name: "Milk" }).check();
  await expect.poll(() => desktop.body(id)).toBe(body.replace("[ ] Milk", "[x] Milk"));
});

test("the editor's buttons format, and Enter continues a list", async ({ page, phone, desktop }) => {
  await phone.signIn();
  await phone.tap("New Note");
  await expect(phone.text).toBeFocused();
  await page.keyboard.type("Milk");
  await phone.tap("Task");
  await page.keyboard.type("\nEggs");
  await phone.tap("Bold");
  await page.keyboard.press("End");
  await page.keyboard.type(" for ");
  await phone.tap("Link");
  await page.keyboard.type("Cake");
  await phone.synced();
  const [note] = await desktop.notes();
  expect(await desktop.body(note?.id ?? "")).toBe("- [ ] Milk\n- [ ] **Eggs** for [[Cake]]");
});

test("links lead to their notes, also after a rename on either device, and Back returns", async ({
  page,
  phone,
  desktop,
}) => {
  const plan = await desktop.create("Plan", `${"Line\n\n".repeat(60)}## Costs\nHigh`);
  const other = await desktop.create("Other", "Second");
  const home = await desktop.create("Home", "[[Plan#Costs|the costs]] [[Nowhere]] #idea ");
  await desktop.run(["edit", plan, "--title", "Scheme"]);
  await desktop.sync();
  await phone.signIn();
  await phone.open("Home");
  await page.getByRole("link", { name: "the costs" }).click();
  await expect(page.getByRole("heading", { name: "Costs" })).toBeInViewport();
  await page.goBack();
  await page.getByRole("link", { name: "Nowhere" }).click();
  await expect(phone.alert("No note is called “Nowhere”.")).toBeVisible();

  await phone.type("[[other]]");
  await page.getByRole("link", { name: "other", exact: true }).click();
  await phone.tap("Edit");
  await page.getByLabel("Title").fill("Renamed");
  await phone.synced();
  await desktop.create("Other", "A namesake");
  await desktop.sync();
  const { to } = await desktop.json<{ to: { id: string | null }[] }>(["links", home]);
  expect(to.map((link) => link.id)).toEqual([plan, null, other]);
  await page.goBack();
  await page.getByRole("link", { name: "#idea" }).click();
  await expect(page.getByRole("heading", { name: "idea" })).toBeVisible();
});

test("a vault's pictures and links by path are followed", async ({ page, phone, desktop, folder }) => {
  const vault = join(folder, "Vault");
  [".obsidian", "img", "Deep"].forEach((name) => mkdirSync(join(vault, name), { recursive: true }));
  writeFileSync(join(vault, "img/my cat.png"), photo);
  writeFileSync(join(vault, "Deep/Page.md"), "![[my cat.png|40]] ![](../img/my%20cat.png) [up](../Top.md)");
  writeFileSync(join(vault, "Top.md"), "The top");
  await desktop.run(["import", vault]);
  await desktop.sync();
  await phone.signIn();
  await phone.open("Page");
  await expect(phone.reader.locator("img")).toHaveCount(2);
  await expect(phone.reader.locator("img").first()).toHaveJSProperty("width", 40);
  await page.getByRole("link", { name: "up" }).click();
  await expect(phone.reader).toHaveText("The top");
});

test("a day's note that both devices begin becomes one, with its template once", async ({ page, phone, desktop }) => {
  await desktop.create("Daily", "# Day {{date:YYYY}}\n{{caret}}", "--notebook", "Templates");
  await desktop.sync();
  await phone.signIn();
  await phone.goOffline();
  const { id } = await desktop.json<{ id: string }>(["daily", "--append"], "At the desk");
  await desktop.sync();
  await phone.tap("Today’s Note");
  await expect(phone.text).toBeFocused();
  await page.keyboard.type("On the bus");
  await phone.goOnline();
  await phone.synced();
  expect(await desktop.body(id)).toBe(`# Day ${new Date().getFullYear()}\nAt the desk\nOn the bus`);
  expect(await desktop.notes()).toHaveLength(2);
});

for (const passphrase of [undefined, "a long passphrase"]) {
  test(`a photo goes after the text, in chunks that resume, ${passphrase ? "encrypted" : "plain"}`, async ({
    page,
    phone,
    desktop,
    network,
    folder,
  }) => {
    const id = await desktop.create("Trip", "Look:");
    writeFileSync(join(folder, "theirs.png"), photo);
    await desktop.run(["attach", id, join(folder, "theirs.png")]);
    await (passphrase ? desktop.encrypt(passphrase) : desktop.sync());
    await phone.signIn(passphrase);
    await phone.open("Trip");
    await expect(phone.reader.locator("img")).toHaveJSProperty("naturalWidth", 256);

    const buffer = Buffer.concat([photo, Buffer.alloc(2_500_000, "seaside")]);
    network.fault = ({ path }) => (/blobs\/\w+\/2/.test(path) ? "drop" : undefined);
    await phone.tap("Edit");
    await page.locator("input[type=file]").setInputFiles({ name: "sea [1].png", mimeType: "image/png", buffer });
    await expect(phone.status).toHaveText("Offline · 1 change waiting");
    expect(await desktop.run(["sync"], "", [0, 3]).then(() => desktop.run(["show", id]))).toContain(
      "![sea \\[1\\].png](attachment:",
    );
    await phone.goOnline();
    await phone.synced();
    expect(network.seen.filter(({ method, path }) => method === "PUT" && path.includes("blobs/"))).toHaveLength(3);
    const attachment = /.*attachment:([\w-]+)/s.exec(await desktop.body(id))?.[1] ?? "";
    await desktop.run(["save-attachment", attachment, join(folder, "saved.png")]);
    expect(readFileSync(join(folder, "saved.png")).equals(buffer)).toBe(true);
    expect(network.seen.some(({ body }) => body.includes("seaside"))).toBe(!passphrase);
  });
}

test("what another app shares waits for the user, also offline, and goes to a new note or to today's", async ({
  page,
  context,
  phone,
  desktop,
  network,
}) => {
  await phone.signIn();
  const { share_target: target } = (await (await fetch(`${network.address}manifest.json`)).json()) as {
    share_target: { action: string };
  };
  const share = async (fields: Record<string, string>) => {
    const sender = await context.newPage();
    const inputs = Object.entries(fields).map(([name, value]) => `<input name="${name}" value="${value}">`);
    await sender.setContent(
      `<form method="post" enctype="multipart/form-data" action="${network.address}${target.action}">${inputs.join("")}<button>Go</button></form>`,
    );
    await sender.getByRole("button").click();
    await expect(sender.getByRole("dialog")).toContainText(fields.text ?? "");
    return new Phone(sender, network);
  };
  await phone.goOffline();
  await (await share({ title: "Bridges", text: "Worth reading", url: "https://example.org/b" })).tap("New Note");
  await expect(page.getByRole("dialog")).toBeHidden();
  await (await share({ text: "Call Grace" })).tap("Add to Today’s Note");
  await expect(phone.titles).toHaveCount(2);
  await phone.goOnline();
  await phone.synced();
  const [today, article] = await desktop.notes();
  expect([article?.title, await desktop.body(article?.id ?? "")]).toEqual([
    "Bridges",
    "Worth reading\nhttps://example.org/b\n",
  ]);
  expect([today?.notebook, await desktop.body(today?.id ?? "")]).toEqual(["Daily notes", "Call Grace\n"]);
  expect((await desktop.json<{ id: string }>(["daily"])).id).toBe(today?.id);
});

test("a note goes to the trash and comes back", async ({ phone, desktop }) => {
  await desktop.create("Receipt", "12 euros");
  await desktop.sync();
  await phone.signIn();
  await phone.open("Receipt");
  await phone.tap("Move to Trash");
  await expect(phone.titles).toHaveText([]);
  await phone.tap("Undo");
  await phone.open("Receipt");
  await phone.tap("Move to Trash");
  await expect.poll(() => desktop.notes("--trash")).toHaveLength(1);
  await phone.browse("Trash");
  await phone.open("Receipt");
  await phone.tap("Restore");
  await expect.poll(() => desktop.notes()).toHaveLength(1);
});

for (const [locale, heading] of Object.entries({
  "de-AT": "Alle Notizen",
  es: "Todas las notas",
  fr: "Toutes les notes",
  ja: "すべてのノート",
  "zh-CN": "所有笔记",
})) {
  test.describe(() => {
    test.use({ locale, colorScheme: "dark" });
    test(`it speaks ${locale}, and fits 360 pixels with targets of 44`, async ({ page, phone, network }) => {
      await page.goto(network.address);
      await page.locator("[name=user]").fill("ada");
      await page.locator("[name=password]").fill(password);
      await page.keyboard.press("Enter");
      await expect(page.getByRole("heading", { level: 1 })).toHaveText(heading);
      await expect(page.locator("body")).toHaveCSS("background-color", "rgb(34, 35, 37)");
      await phone.status.click();
      const boxes = await page
        .locator("button:visible, input:visible")
        .evaluateAll((all) => all.map((each) => each.getBoundingClientRect()));
      expect(boxes.filter((box) => box.width < 44 || box.height < 44 || box.left < 0 || box.right > 360)).toEqual([]);
    });
  });
}

test("a wide screen has the list beside the note, and the app can be installed", async ({
  page,
  context,
  phone,
  desktop,
}) => {
  await desktop.create("Wide", "Both panes");
  await desktop.sync();
  await phone.signIn();
  await phone.open("Wide");
  await expect(phone.titles).toBeHidden();
  await page.setViewportSize({ width: 1024, height: 700 });
  await expect(phone.titles).toBeVisible();
  await expect(phone.reader).toHaveText("Both panes");
  const { installabilityErrors } = await (await context.newCDPSession(page)).send("Page.getInstallabilityErrors");
  expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);
});
