// Where the page makes a file's bytes into text. The window and the commands do the same in codecs/text_files.cpp.
import { analyse } from "chardet";
import { strToU8, unzipSync, zipSync } from "fflate";
import readWorkbook, { type Row, type Sheet } from "read-excel-file/universal";
import { Trouble } from "./engine";
import { largestFile } from "./files";
import type { NamedText } from "./protocol";

/** TextDecoder has no UTF-32. */
function fromUtf32(bytes: Uint8Array, littleEndian: boolean): string {
  const view = new DataView(bytes.buffer, bytes.byteOffset);
  const pointAt = (i: number) => String.fromCodePoint(Math.min(view.getUint32(4 * i, littleEndian), 0x10ffff));
  return Array.from({ length: bytes.length >> 2 }, (_, i) => pointAt(i)).join("");
}

/**
 * chardet tells code pages apart by their languages' words, which a table of numbers has none of. So it is asked only about
 * Unicode's encodings. It is slow, and a large model or table is nearly all digits, so it sees only the first 256 KB.
 */
function decoded(bytes: Uint8Array): string {
  // It ends in a line feed, or a last é would pass for UTF-8 that was cut short.
  const sample = new Uint8Array(Math.min(bytes.length + 1, 256 << 10)).fill(10);
  sample.set(bytes.subarray(0, sample.length));
  const matches = analyse(sample);
  const encoding = matches.find(({ name }) => name.startsWith("UTF-"))?.name ?? "windows-1252";
  return encoding.startsWith("UTF-32")
    ? fromUtf32(bytes, encoding.endsWith("LE"))
    : new TextDecoder(encoding).decode(bytes);
}

function unzipped(bytes: Uint8Array, wanted: RegExp): Record<string, Uint8Array> {
  let room = largestFile;
  return unzipSync(bytes, {
    filter({ name, originalSize }) {
      if (!wanted.test(name)) return false;
      room -= originalSize;
      if (room < 0) throw new Trouble("It unpacks to more than the limit of 64 MB.");
      return true;
    },
  });
}

/** From days since the end of 30 December 1899. Within the first, it is a time alone. */
function dateText(days: number): string {
  const stamp = new Date(Date.UTC(1899, 11, 30) + Math.round(days * 86_400_000)).toISOString();
  return stamp.slice(days < 1 ? 11 : 0, -1).replace("T", " ");
}

/** Uncompressed, since the library would unpack a large part in a worker, which the page's policy forbids. */
function workbookOf(parts: Record<string, Uint8Array>): Promise<Sheet[]> {
  return readWorkbook(new Uint8Array(zipSync(parts, { level: 0 })).buffer);
}

async function sheetsIn(parts: Record<string, Uint8Array>): Promise<NamedText[]> {
  const sheets = await workbookOf(parts);
  // The library rounds a date down, which makes a step of 20 ms into 19. With no formats, it gives the stored number.
  const hasDates = sheets.some(({ data }) => data.some((row) => row.some((cell) => cell instanceof Date)));
  const unformatted = decoded(parts["xl/styles.xml"] ?? new Uint8Array()).replace(
    /(xf [^>]*numFmtId=")\d+/g,
    (_, start: string) => `${start}0`,
  );
  const stored = hasDates ? await workbookOf({ ...parts, "xl/styles.xml": strToU8(unformatted) }) : [];
  const cellText = (cell: Row[number], number: Row[number] | undefined) => {
    if (!(cell instanceof Date)) return String(cell ?? "").replace(/[\t\r\n]/g, " ");
    return typeof number === "number" ? dateText(number) : cell.toISOString();
  };
  return sheets.map(({ sheet, data }, s) => {
    const lines = data.map((row, r) =>
      row
        .map((cell, c) => cellText(cell, stored[s]?.data[r]?.[c]))
        .join("\t")
        .trimEnd(),
    );
    return { name: sheet, text: lines.join("\n") };
  });
}

async function textsInArchive(bytes: Uint8Array): Promise<NamedText[]> {
  const parts = unzipped(bytes, /^xl\/.*\.(xml|rels)$/);
  if ("xl/workbook.xml" in parts) return sheetsIn(parts);
  // Not what a Mac adds beside each file.
  const members = Object.entries(unzipped(bytes, /(^|\/)[^./][^/]*\.(csv|tsv|txt|dat|log|html?)$/i));
  if (members.length === 0)
    throw new Trouble("This archive or document holds no table or text file. Save it as .xlsx or CSV.");
  return members.map(([name, content]) => ({ name, text: decoded(content) }));
}

/** The file's own text, with no name; or each sheet of a workbook; or each table and text in an archive. Throws Trouble. */
export async function textsIn(file: File): Promise<NamedText[]> {
  if (file.size > largestFile) throw new Trouble("It is larger than the limit of 64 MB.");
  const content = await file.arrayBuffer().catch(() => {
    throw new Trouble("It may be a folder, or have been moved.");
  });
  const bytes = new Uint8Array(content);
  const start = String.fromCharCode(...bytes.subarray(0, 4));
  if (start === "\xD0\xCF\x11\xE0")
    throw new Trouble("This is an old Office file, or one with a password. Save it as .xlsx or CSV.");
  if (start !== "PK\x03\x04" && start !== "PK\x05\x06") return [{ name: "", text: decoded(bytes) }];
  return textsInArchive(bytes).catch((error: unknown) => {
    throw error instanceof Trouble
      ? error
      : new Trouble("This workbook or archive is damaged or cut short. Get the file again.");
  });
}
