// Where the page makes a file's bytes into text. The window and the commands do the same in codecs/text_files.cpp.
import { analyse } from "chardet";
import { unzipSync, zipSync } from "fflate";
import readWorkbook, { type Row } from "read-excel-file/universal";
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

/** A workbook counts a time alone from the last days of 1899. */
function cellText(cell: Row[number]): string {
  if (!(cell instanceof Date)) return String(cell ?? "").replace(/[\t\r\n]/g, " ");
  const stamp = cell.toISOString().replace("T", " ").slice(0, -1);
  return cell.getUTCFullYear() < 1900 ? stamp.slice(11) : stamp;
}

async function sheetsIn(parts: Record<string, Uint8Array>): Promise<NamedText[]> {
  // Uncompressed, since the library would unpack a large part in a worker, which the page's policy forbids.
  const sheets = await readWorkbook(new Uint8Array(zipSync(parts, { level: 0 })).buffer);
  return sheets.map(({ sheet, data }) => ({
    name: sheet,
    text: data.map((row) => row.map(cellText).join("\t").trimEnd()).join("\n"),
  }));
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
