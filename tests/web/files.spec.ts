// Files as people bring them, and a clip to take away.
import { readFileSync, writeFileSync } from "node:fs";
import { strToU8, zipSync } from "fflate";
import { freebody } from "./chromium";
import { type Driver, expect, read, rowsOf, test, write } from "./driver";

async function drop(app: Driver, name: string, bytes: Uint8Array): Promise<void> {
  await app.page.evaluate(
    ([own, base64]) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0))], own));
      document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
    },
    [name, Buffer.from(bytes).toString("base64")] as const,
  );
}

function zipOf(texts: Record<string, string>): Uint8Array {
  return zipSync(Object.fromEntries(Object.entries(texts).map(([name, text]) => [name, strToU8(text)])));
}

/** On the first sheet x = 3 t, with a row every 2 s from noon on 4 March 2026. On the second, v = 5 t. */
function workbook(): Uint8Array {
  const type = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
  const words = (at: string, text: string) => `<c r="${at}" t="inlineStr"><is><t>${text}</t></is></c>`;
  const sheet = (y: string, count: number, cells: (i: number) => string) => {
    const rows = Array.from({ length: count }, (_, i) => `<row r="${i + 2}">${cells(i)}</row>`);
    return `<worksheet><sheetData><row r="1">${words("A1", "t")}${words("B1", y)}</row>${rows.join("")}</sheetData></worksheet>`;
  };
  const link = (id: string, kind: string, target: string) =>
    `<Relationship Id="${id}" Type="${type}/${kind}" Target="${target}"/>`;
  return zipOf({
    "xl/workbook.xml": `<workbook xmlns:r="${type}"><sheets><sheet name="Cart" r:id="a"/><sheet name="Fan" r:id="b"/></sheets></workbook>`,
    "xl/_rels/workbook.xml.rels": `<Relationships>${link("a", "worksheet", "worksheets/a.xml")}${link("b", "worksheet", "worksheets/b.xml")}${link("c", "styles", "styles.xml")}</Relationships>`,
    "xl/styles.xml": `<styleSheet><cellXfs><xf numFmtId="0"/><xf numFmtId="22"/></cellXfs></styleSheet>`,
    // Long enough that an unzipper would want a worker for it.
    "xl/worksheets/a.xml": sheet(
      "x",
      9000,
      (i) => `<c r="A${i + 2}" s="1"><v>${46085.5 + (2 * i) / 86400}</v></c><c r="B${i + 2}"><v>${6 * i}</v></c>`,
    ),
    "xl/worksheets/b.xml": sheet("v", 3, (i) => `<c r="A${i + 2}"><v>${i}</v></c><c r="B${i + 2}"><v>${5 * i}</v></c>`),
  });
}

async function rowsShown(app: Driver): Promise<Record<string, string>[]> {
  return rowsOf(read(await app.download(() => app.choose("data/export", "Numbers as a CSV file…"))));
}

test("a dropped workbook, archive or table in any encoding is read, and a picture is told of", async ({
  app,
  page,
}) => {
  await app.open();
  await drop(app, "lab.xlsx", workbook());
  await expect(app.field("data/sheet")).toHaveValue("lab.xlsx: Cart");
  await app.inspect("workbook");
  expect(
    (await rowsShown(app)).filter(({ t, x }, i) => Number(t) !== 2 * i || Number(x) !== 6 * i).slice(0, 3),
  ).toEqual([]);
  await app.field("data/sheet").selectOption({ label: "Fan" });
  expect((await rowsShown(app)).map(({ v }) => v)).toEqual(["0", "5", "10"]);

  const table = (name: string) => `t,${name} (m/s²)\n0,1 ± 0.5\n1,2 ± 0.2\n`;
  const files: Record<string, Uint8Array> = {
    "a.zip": zipOf({ "Raw Data.csv": table("a"), "meta/device.csv": "brand,x" }),
    "b.csv": Buffer.from(table("b"), "latin1"),
    "c.csv": Buffer.from(`\uFEFF${table("c")}`, "utf16le"),
    "d.csv": Buffer.from(table("d"), "utf16le").swap16(),
    "e.csv": new Uint8Array(Uint32Array.from(table("e"), (letter) => letter.charCodeAt(0)).buffer),
  };
  for (const [name, bytes] of Object.entries(files)) {
    await drop(app, name, bytes);
    await expect(page.locator(".bottom .chart")).toContainText(`${name.charAt(0)} (m/s²)`);
  }
  await app.inspect("error-bars");

  const refused: [string, Uint8Array, string][] = [
    ["photo.png", await page.screenshot(), "picture"],
    ["bomb.zip", zipSync({ "a.csv": new Uint8Array(65 << 20) }, { level: 1 }), "limit of 64 MB"],
    ["short.xlsx", workbook().subarray(0, 900), "damaged"],
  ];
  for (const [name, bytes, words] of refused) {
    await drop(app, name, bytes);
    await expect(page.getByRole("dialog")).toContainText(words);
    await app.button("OK").click();
  }
});

test("a name gives the same numbers as in the commands, however it is encoded", async ({ app, page }) => {
  await app.open();
  const scene = JSON.parse(freebody("assign", "labs/atwood", "--hide", "m2=1.2:2")) as { assignment: object };
  const as = (student: string) => JSON.stringify({ ...scene, assignment: { ...scene.assignment, student } });
  const native = freebody("run", write("a.freebody", as("nguy\u1EC5n әлия ipek νικος")), "--rate", "5");
  expect(await page.evaluate((text) => window.freebody.run(text, 5), as("NGUYE\u0302\u0303N Әлия İpek ΝΙΚΟΣ"))).toBe(
    native,
  );
});

test("a model in millimeters with z up comes in upright, and both can be corrected", async ({ app, page }) => {
  await app.open();
  await drop(app, "tent.obj", strToU8("v -500 -250 0\nv 500 250 0\nv 0 0 2000\nf 1//1 2//2 3//3\nt crease 1"));
  await expect(page.locator("main .message")).toContainText("1 × 2 × 0.5 m");
  await expect(app.field("properties/model up")).toHaveValue("z");
  await app.field("properties/model unit").selectOption("cm");
  await expect(app.field("properties/model unit")).toHaveValue("cm");
});

test("a clip is a GIF with a picture for each twentieth of a second", async ({ app, page }) => {
  await app.open();
  const scene = { freebody: 2, world: { duration: 1 }, bodies: [{ name: "b", shape: "box" }], graphs: [{ y: "b.y" }] };
  await app.upload(app.action("open"), write("fall.freebody", JSON.stringify(scene)));
  await expect(app.title).toContainText("fall");
  const gif = readFileSync(await app.download(() => app.find("clip")));
  if (process.env.FREEBODY_SCREENSHOTS) writeFileSync(`${process.env.FREEBODY_SCREENSHOTS}/clip.gif`, gif);
  const decoded = await page.evaluate(async (base64) => {
    const data = Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
    const decoder = new ImageDecoder({ data, type: "image/gif" });
    await decoder.tracks.ready;
    const { image } = await decoder.decode({ frameIndex: 10 });
    return [decoder.tracks.selectedTrack?.frameCount, image.displayWidth, image.displayHeight, image.duration];
  }, gif.toString("base64"));
  expect(decoded).toEqual([21, 960, 540, 50_000]);
});
