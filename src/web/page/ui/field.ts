// What the views of all fields share.
import type { Field } from "../protocol";

export interface FieldProps {
  panel: string;
  field: Field;
  /** The element that holds its row's remark, if there is one. */
  remark: string | undefined;
}

export function attributesOf({ panel, field, remark }: FieldProps) {
  return {
    "data-field": `${panel}/${field.id}`,
    title: field.error || field.help || field.label || undefined,
    "aria-label": field.label || undefined,
    "aria-describedby": remark,
    disabled: !field.enabled,
  };
}
