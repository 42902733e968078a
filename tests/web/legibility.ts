/** Runs in the page. Gives each text that is under 12 px, and each value, unit or label that is cut short. */
export function illegibleTexts(): string[] {
  const faults: string[] = [];
  const shown = [...document.querySelectorAll("body *")].filter(
    (element) => element.checkVisibility() && !element.closest(".unseen, option"),
  );
  const pen = document.createElement("canvas").getContext("2d");

  for (const element of shown) {
    const style = getComputedStyle(element);
    const isField = element instanceof HTMLSelectElement || element.matches("input[type=text]");
    const ownText = [...element.childNodes].map((node) => (node instanceof Text ? node.data : "")).join("");
    const value =
      element instanceof HTMLSelectElement ? element.selectedOptions[0]?.text : (element as HTMLInputElement).value;
    const text = (isField ? (value ?? "") : ownText).trim();
    if (text === "" || !pen) continue;

    const scale =
      element instanceof SVGGraphicsElement
        ? Math.hypot(element.getScreenCTM()?.a ?? 1, element.getScreenCTM()?.b ?? 0)
        : 1;
    const size = parseFloat(style.fontSize) * scale;
    if (Number(size.toFixed(1)) < 12) faults.push(`${size} px: ${text}`);

    const box = element.getBoundingClientRect();
    if (isField) {
      const arrow = element instanceof HTMLSelectElement ? 20 : 0;
      pen.font = `${style.fontSize} ${style.fontFamily}`;
      // Words or a formula that take a whole row can only scroll.
      const cell = element.closest(".cell");
      const hasWholeRow = !cell || cell.clientWidth >= (cell.parentElement?.clientWidth ?? 0) - 1;
      if (pen.measureText(text).width + arrow > box.width + 1 && !hasWholeRow) faults.push(`cut short: ${text}`);
      continue;
    }
    // What scrolls or wraps is not cut short, and a title or a hint may end in an ellipsis.
    const holder = element.closest(".entry, .button, .tool, .chart, .timeline, .cell");
    if (!holder || element.closest(".table, .tabs, textarea") || style.whiteSpace === "pre-wrap") continue;
    const range = document.createRange();
    range.selectNodeContents(element);
    const [ink, room] = [range.getBoundingClientRect(), holder.getBoundingClientRect()];
    if (ink.left < room.left - 1 || ink.right > room.right + 1) faults.push(`cut short: ${text}`);
  }
  return faults;
}
