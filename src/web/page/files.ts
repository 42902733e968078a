// Files, as far as a page can have them: chosen, dropped and downloaded.
import { forFingers } from "./screen";

/** The same limit as the engine's, so that a video that was dropped by mistake is never read into memory. */
export const largestFile = 64 << 20;

/** A model comes with the files of its colours. */
export function chooseFiles(endings: string[], several = false): Promise<File[]> {
  const isModel = endings.includes("obj");
  const input = Object.assign(document.createElement("input"), { type: "file", multiple: several || isModel });
  // Phones and tablets grey out a file whose ending they do not know.
  if (!matchMedia(forFingers).matches) {
    input.accept = [...endings, ...(isModel ? ["mtl"] : [])].map((ending) => `.${ending}`).join();
  }
  // Safari on iOS never tells an input that is not in the page what was chosen.
  document.getElementById("file-chooser")?.remove();
  document.body.append(Object.assign(input, { id: "file-chooser", hidden: true }));
  return new Promise((resolve) => {
    input.onchange = input.oncancel = () => {
      resolve([...(input.files ?? [])]);
      input.remove();
    };
    input.click();
  });
}

/** The one that the others only go with. */
export function mainFile(files: File[]): File | undefined {
  return files.find((file) => !/\.mtl$/i.test(file.name)) ?? files[0];
}

export function download(name: string, bytes: Uint8Array<ArrayBuffer>): void {
  const minute = 60_000;
  const href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), minute);
}

export function listenForDrops(take: (files: File[]) => void): void {
  const hasFiles = (event: DragEvent) => event.dataTransfer?.types.includes("Files") ?? false;
  document.addEventListener("dragover", (event) => {
    if (hasFiles(event)) event.preventDefault();
  });
  document.addEventListener("drop", (event) => {
    if (!hasFiles(event)) return;
    event.preventDefault();
    take([...(event.dataTransfer?.files ?? [])]);
  });
}
