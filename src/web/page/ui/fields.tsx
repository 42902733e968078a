// A view for each kind of field.
import type { FunctionComponent } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { isTabbing } from "../keys";
import type { Control, Field } from "../protocol";
import { Card } from "./card";
import { Chart } from "./chart";
import { classes, useShell } from "./context";
import { Entry, Paragraph } from "./entry";
import { attributesOf, type FieldProps, pathOf, useHandBack } from "./field";
import { hasIcon, Icon } from "./icons";
import { pickChoice } from "./menus";
import { beneath } from "./modal";
import { Table } from "./table";

function Note(props: FieldProps) {
  const { field } = props;
  const handBack = useHandBack(props);
  return (
    <p
      class={classes("note", field.primary && "strong", field.takesInput && "pressable")}
      data-field={pathOf(props)}
      title={field.help || undefined}
      onClick={field.takesInput ? () => handBack("") : undefined}
    >
      {field.value}
    </p>
  );
}

function Check(props: FieldProps) {
  const handBack = useHandBack(props);
  const { label, help, value } = props.field;
  return (
    <label class="check" title={help}>
      <input
        {...attributesOf(props)}
        type="checkbox"
        checked={value === "true"}
        onChange={(event) => handBack(String(event.currentTarget.checked))}
      />
      {label}
    </label>
  );
}

function Chooser(props: FieldProps) {
  const shell = useShell();
  const handBack = useHandBack(props);
  const { value, placeholder, choices } = props.field;
  return (
    <span
      class="sized chooser"
      data-text={choices.find((choice) => choice.value === value)?.label ?? (value || placeholder)}
    >
      <select
        {...attributesOf(props)}
        value={value}
        onChange={(event) => {
          handBack(event.currentTarget.value);
          if (!isTabbing()) shell.leaveField();
        }}
      >
        {!choices.some((choice) => choice.value === value) && (
          <option value={value} hidden>
            {value || placeholder}
          </option>
        )}
        {choices.map((choice) => (
          <option key={choice.value} value={choice.value}>
            {choice.label}
          </option>
        ))}
      </select>
    </span>
  );
}

/** Where the picker opens while no colour is set. */
const pickerStart = "#9aa3b0";

function Swatch(props: FieldProps) {
  const handBack = useHandBack(props);
  const { value, placeholder } = props.field;
  const isColor = /^#[0-9a-f]{6}$/i.test(value);
  const ref = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => {
    if (ref.current) ref.current.value = isColor ? value : pickerStart;
  }, [value, isColor]);
  return (
    <label class="button swatch">
      <input
        {...attributesOf(props)}
        ref={ref}
        class={classes(!isColor && "unset")}
        type="color"
        list="usual-colors"
        onChange={(event) => handBack(event.currentTarget.value)}
      />
      {value || placeholder}
    </label>
  );
}

/** A drag is one step to undo, and keeps the range that it began with. */
function Slider(props: FieldProps) {
  const shell = useShell();
  const held = useRef<Field | null>(null);
  const ref = useRef<HTMLInputElement>(null);
  const { id, min, max, lastStop } = held.current ?? props.field;
  useLayoutEffect(() => {
    if (ref.current && !held.current) ref.current.valueAsNumber = props.field.stop;
  }, [props.field]);

  const hold = () => {
    const ended = new AbortController();
    const letGo = () => {
      ended.abort();
      held.current = null;
      shell.act("gesture", false);
    };
    held.current = props.field;
    shell.act("gesture", true);
    for (const kind of ["pointerup", "pointercancel"]) addEventListener(kind, letGo, { signal: ended.signal });
  };
  return (
    <input
      {...attributesOf(props)}
      ref={ref}
      type="range"
      min={0}
      max={lastStop}
      aria-valuetext={`${Number(Number(props.field.value).toPrecision(6))} ${props.field.unit}`}
      style={{ "--share": props.field.stop / Math.max(props.field.lastStop, 1) }}
      onPointerDown={hold}
      onInput={(event) => shell.act("slide", props.panel, id, min ?? 0, max ?? 0, event.currentTarget.valueAsNumber)}
    />
  );
}

function Progress(props: FieldProps) {
  const { field } = props;
  const min = field.min ?? 0;
  return (
    <progress
      data-field={pathOf(props)}
      aria-label={field.label || "Progress"}
      value={Number(field.value) - min || 0}
      max={(field.max ?? 1) - min || 1}
    />
  );
}

function Button(props: FieldProps) {
  const { field } = props;
  const shell = useShell();
  const handBack = useHandBack(props);
  const hasMenu = field.choices.length > 0;
  const isBare = field.value === "" && hasIcon(field.icon);
  const press = async (button: Element) => {
    const chosen = hasMenu ? await pickChoice(shell, field.label, beneath(button), field.choices) : "";
    if (chosen !== null) handBack(chosen);
  };
  return (
    <button
      {...attributesOf(props)}
      class={classes(isBare ? "tool small" : "button", field.primary && !isBare && "primary", field.on && "on")}
      aria-keyshortcuts={field.prefix || undefined}
      aria-haspopup={hasMenu ? "menu" : undefined}
      {...(field.radio
        ? { role: "radio", "aria-checked": field.on }
        : { "aria-pressed": (field.on && !hasMenu) || undefined })}
      onClick={(event) => void press(event.currentTarget)}
    >
      {hasIcon(field.icon) && <Icon name={field.icon} />}
      {!isBare && <span>{field.label}</span>}
      {field.prefix !== "" && <kbd aria-hidden="true" data-key={field.prefix} />}
      {hasMenu && !isBare && <i class="drops" />}
    </button>
  );
}

export const fieldViews: Record<Control, FunctionComponent<FieldProps>> = {
  note: Note,
  entry: Entry,
  paragraph: Paragraph,
  check: Check,
  choice: Chooser,
  color: Swatch,
  slider: Slider,
  progress: Progress,
  button: Button,
  table: Table,
  card: Card,
  chart: Chart,
};
