import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Point } from "../protocol";
import { IconButton } from "./buttons";
import { Message } from "./remarks";

interface ModalProps {
  label: string;
  kind: string;
  /** Its top left corner, if there is room there. One that has a place closes at a click beside it. */
  at?: Point;
  onClose: () => void;
  children: ComponentChildren;
}

const margin = 6;

export function beneath(element: Element | null): Point {
  const box = element?.getBoundingClientRect();
  return { x: box?.left ?? 0, y: (box?.bottom ?? 0) + 4 };
}

export function Modal({ label, kind, at, onClose, children }: ModalProps) {
  const ref = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const dialog = ref.current;
    dialog?.showModal();
    // Closing it gives the focus back to where it came from.
    return () => dialog?.close();
  }, []);
  useLayoutEffect(() => {
    const dialog = ref.current;
    if (!dialog || !at) return;
    const fit = (wanted: number, size: number, room: number) =>
      `${Math.max(margin, Math.min(wanted, room - size - margin))}px`;
    dialog.style.left = fit(at.x, dialog.offsetWidth, innerWidth);
    dialog.style.top = fit(at.y, dialog.offsetHeight, innerHeight);
  }, [at]);
  return (
    <dialog
      ref={ref}
      class={at ? `popup ${kind}` : kind}
      aria-label={label}
      onCancel={(event) => {
        event.preventDefault();
        onClose();
      }}
      onClick={(event) => {
        if (at && event.target === event.currentTarget) onClose();
      }}
    >
      {children}
      {/* All outside a modal dialog is hidden from screen readers. */}
      {!at && <Message />}
    </dialog>
  );
}

export function Caption({ title, onClose }: { title: string; onClose: () => void }) {
  return (
    <div class="caption">
      <h2>{title}</h2>
      <IconButton icon="close" label="Close" onClick={onClose} />
    </div>
  );
}
