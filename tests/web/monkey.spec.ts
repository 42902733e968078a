// A seeded monkey presses, types and drags in the page. The driver fails the test on any error that reaches the console.
import { expect, test } from "./driver";

/** It runs within the page, and gives how many different controls it used. */
async function letLoose([seed, actions]: readonly [number, number]): Promise<number> {
  let state = seed;
  const below = (count: number) => Math.floor(((state = (state * 48271) % 2147483647) / 2147483647) * count);
  const oneOf = <Item>(items: Item[]) => items[below(items.length)];
  const texts = ["", "0", "-1", "2.5", "0,3", "45", "1e400", "3 kg", "30°", "sin(t)", "Zoë <b>", "=1+1"];
  const keys = [" ", "Escape", "Enter", "Delete", "ArrowLeft", "ArrowUp", "r", "x", "."];
  // The system's dialogs would wait for a person.
  HTMLInputElement.prototype.showPicker = HTMLAnchorElement.prototype.click = () => undefined;
  document.addEventListener("click", (event) => {
    if (event.target instanceof Element && event.target.matches("[type=file]")) event.preventDefault();
  });
  const drag = (canvas: Element) => {
    const { left, top, width, height } = canvas.getBoundingClientRect();
    for (const kind of ["pointerdown", "pointermove", "pointermove", "pointerup"]) {
      const at = { clientX: left + below(width), clientY: top + below(height) };
      canvas.dispatchEvent(
        new PointerEvent(kind, {
          ...at,
          bubbles: true,
          pointerId: 1,
          pointerType: "mouse",
          buttons: kind === "pointerup" ? 0 : 1,
        }),
      );
    }
  };
  const used = new Set<string>();
  for (let i = 0; i < actions; i++) {
    const within = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
    const all = [
      ...within.querySelectorAll<HTMLElement>(
        "button:enabled, input:enabled, select:enabled, textarea:enabled, [role=option], [role=treeitem]",
      ),
    ];
    const control = oneOf(
      all.filter((each) => each.checkVisibility() && !each.matches("[type=color], [data-action=clip]")),
    );
    const canvas = within.querySelector("[role=application]");
    const choice = below(10);
    if (choice === 0 || !control) {
      (document.activeElement ?? within).dispatchEvent(
        new KeyboardEvent("keydown", { key: oneOf(keys), bubbles: true }),
      );
    } else if (choice === 1 && canvas?.checkVisibility()) {
      drag(canvas);
    } else if (control instanceof HTMLSelectElement) {
      control.selectedIndex = below(control.length);
      control.dispatchEvent(new Event("change"));
    } else if (
      (control instanceof HTMLInputElement && control.type !== "checkbox") ||
      control instanceof HTMLTextAreaElement
    ) {
      control.focus();
      control.value = oneOf(texts) ?? "";
      control.dispatchEvent(new Event("input"));
      control.blur();
    } else {
      control.click();
    }
    used.add(control?.dataset.field ?? control?.dataset.action ?? "");
    await new Promise(requestAnimationFrame);
  }
  return used.size;
}

test.use({ viewport: { width: 920, height: 500 } });

for (const [i, scene] of ["demo", "labs/atwood", "problems/sign-on-two-cables", "puzzles/workshop-catch"].entries()) {
  test(`a monkey breaks nothing from ${scene}`, async ({ app, page }) => {
    await app.open({ scene });
    expect(
      await page.evaluate(letLoose, [Number(process.env.FREEBODY_SEED ?? 7) * 1000 + i, 100] as const),
    ).toBeGreaterThan(15);
    await page.reload();
    await expect(app.title).toBeVisible();
  });
}
