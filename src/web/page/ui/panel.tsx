// Lays out any panel of the studio's.
import { useId, useState } from "preact/hooks";
import type { Field, Panel, Row, Section } from "../protocol";
import { classes, scaled } from "./context";
import type { FieldProps } from "./field";
import { fieldViews } from "./fields";
import { Icon } from "./icons";

/** Where the user has chosen, by panel and title. */
const folded = new Map<string, boolean>();

/** A laptop's pixels. */
const narrowest: Partial<Record<Field["control"], number>> = { entry: 44, slider: 60, choice: 60, note: 24 };

function FieldCell({ panel, row, field, remark }: FieldProps & { row: Row }) {
  const View = fieldViews[field.control];
  const stretch = row.even ? 1 : field.stretch;
  const min = Math.max(field.minWidth, narrowest[field.control] ?? 60);
  // The least width of one that shows a value is that value's own.
  const fits = field.control === "entry" || field.control === "choice";
  const style = { flex: `${stretch} 1 0`, [fits ? "--min" : "minWidth"]: scaled(min) };
  return (
    <div class="cell" style={stretch > 0 ? style : {}}>
      <View panel={panel} field={field} remark={remark} />
    </div>
  );
}

function RowView({ panel, row }: { panel: string; row: Row }) {
  const id = useId();
  const remark = row.remark === "" ? undefined : id;
  return (
    <div class={classes("row", row.label !== "" && "labelled", row.fills && "fills", row.even && "even")}>
      {row.label !== "" && <span class="row-label">{row.label}</span>}
      <div
        class={row.fields[0]?.control === "card" ? "cards" : "cells"}
        role={row.fields[0]?.radio ? "radiogroup" : undefined}
      >
        {row.fields.map((field) => (
          <FieldCell key={`${field.control} ${field.id}`} panel={panel} row={row} field={field} remark={remark} />
        ))}
      </div>
      {remark && (
        <p
          key={row.refused}
          id={id}
          class={classes("remark", row.refused && "bad")}
          role={row.refused ? "alert" : undefined}
        >
          {row.remark}
        </p>
      )}
    </div>
  );
}

function SectionView({ panel, section }: { panel: string; section: Section }) {
  const key = `${panel}/${section.title}`;
  const [, setFolded] = useState<boolean>();
  const isFolded = section.title !== "" && section.folds && (folded.get(key) ?? section.folded);
  const toggle = () => {
    folded.set(key, !isFolded);
    setFolded(!isFolded);
  };
  return (
    <div class={classes("section", section.rows.some((row) => row.fills) && "fills")}>
      {section.title !== "" && !section.folds && <h3>{section.title}</h3>}
      {section.title !== "" && section.folds && (
        <h3>
          <button aria-expanded={!isFolded} onClick={toggle}>
            <Icon name={isFolded ? "forward" : "down"} />
            {section.title}
          </button>
        </h3>
      )}
      {!isFolded &&
        section.rows.map((row, i) => <RowView key={row.label || (row.fields[0]?.id ?? i)} panel={panel} row={row} />)}
    </div>
  );
}

export function PanelView({ panel }: { panel: Panel }) {
  return (
    <div key={panel.id} class="panel" data-panel={panel.id}>
      {panel.columns.map(({ width, sections }, i) => (
        <div key={i} class={`column ${width}`}>
          {sections.map((section, j) => (
            <SectionView key={section.title || j} panel={panel.id} section={section} />
          ))}
        </div>
      ))}
    </div>
  );
}
