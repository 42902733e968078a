// What the views of all fields share.
import type { Field } from "../protocol";
import { useShell } from "./context";

export interface FieldProps {
  panel: string;
  field: Field;
  /** The element that holds its row's remark, if there is one. */
  remark: string | undefined;
}

/** `panel/field`: no other field has it. */
export function pathOf({ panel, field }: FieldProps): string {
  return `${panel}/${field.id}`;
}

/** What it gives hands a text to the studio, and says whether that was taken. */
export function useHandBack({ panel, field }: FieldProps): (text: string) => boolean {
  const shell = useShell();
  return (text) => shell.act("setField", panel, field.id, text) === true;
}

export function attributesOf(props: FieldProps) {
  const { field, remark } = props;
  return {
    "data-field": pathOf(props),
    title: field.error || field.help || field.label || undefined,
    "aria-label": field.label || undefined,
    "aria-describedby": remark,
    disabled: !field.enabled,
  };
}
