// How large things are on this screen.

/** A media query. */
export const forFingers = "(pointer: coarse)";

/** A phone's third pixel costs more than it shows. */
const mostDensity = 2;

/** The picture's pixels to one of CSS. */
export function density(): number {
  return Math.min(devicePixelRatio, mostDensity);
}

/** How much larger than on a laptop the page is drawn. */
export function zoom(): number {
  const usualLetters = 13;
  return parseFloat(getComputedStyle(document.documentElement).fontSize) / usualLetters;
}

/** The same for the labels and cards in a picture of this many CSS pixels, but never under 1: their text is 12 px. */
export function letteringFor(width: number, height: number): number {
  return Math.max(1, Math.min(width / 500, height / 340, zoom()));
}
