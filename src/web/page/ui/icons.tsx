// The window's own icons.
import drawings from "../../../../content/artwork/icons.svg";

const names = new Set<string>();

export function installIcons(): void {
  const tinted = drawings.replaceAll('"#000"', '"currentColor"').replaceAll(' id="', ' id="icon-');
  const sheet = new DOMParser().parseFromString(tinted, "image/svg+xml").documentElement;
  for (const drawing of sheet.querySelectorAll("[id]")) names.add(drawing.id);
  sheet.setAttribute("display", "none");
  document.body.append(sheet);
}

export function hasIcon(name: string): boolean {
  return names.has(`icon-${name}`);
}

/** With no such icon, it keeps the room for one. */
export function Icon({ name }: { name: string }) {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      {hasIcon(name) && <use href={`#icon-${name}`} />}
    </svg>
  );
}

export function Logo() {
  return <img class="logo" alt="" src={document.querySelector<HTMLLinkElement>("link[rel=icon]")?.href} />;
}
