// The scene's tree. Only the rows in view are in the page, as there may be 100,000.
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { OutlineRow } from "../protocol";
import { forFingers, zoom } from "../screen";
import { classes, scaled, useMedia, useShell, useSize, useView } from "./context";
import { Icon } from "./icons";
import { showSelectionMenu } from "./menus";

interface Line extends OutlineRow {
  /** Among all the rows, folded or not. */
  index: number;
  /** Undefined if it has no children. */
  open: boolean | undefined;
}

function linesOf(rows: OutlineRow[], closed: Set<string>): Line[] {
  let hiddenBelow = Infinity;
  return rows.flatMap((row, index) => {
    if (row.depth > hiddenBelow) return [];
    const open = (rows[index + 1]?.depth ?? 0) > row.depth ? !closed.has(row.name) : undefined;
    hiddenBelow = open === false ? row.depth : Infinity;
    return [{ ...row, index, open }];
  });
}

function NameBox({ name, done }: { name: string; done: (name: string | null) => void }) {
  const ref = useRef<HTMLInputElement>(null);
  const ended = useRef(false);
  const end = (text: string | null) => {
    if (!ended.current) done(text);
    ended.current = true;
  };
  useLayoutEffect(() => {
    ref.current?.focus();
    ref.current?.select();
  }, []);
  return (
    <input
      ref={ref}
      type="text"
      aria-label="New name"
      defaultValue={name}
      onBlur={(event) => end(event.currentTarget.value)}
      onKeyDown={(event) => {
        event.stopPropagation();
        if (event.key === "Enter" || event.key === "Escape")
          end(event.key === "Enter" ? event.currentTarget.value : null);
      }}
    />
  );
}

export function Outliner() {
  const shell = useShell();
  const { version, selected, locked } = useView().outliner;
  const rowHeight = useMedia(forFingers) ? 36 : 24;
  const rows = useMemo(() => shell.engine.call("outline"), [shell, version]);
  const [closed, setClosed] = useState(new Set<string>());
  const lines = useMemo(() => linesOf(rows, closed), [rows, closed]);
  const [scrolled, setScrolled] = useState(0);
  const [anchor, setAnchor] = useState(0);
  const [renaming, setRenaming] = useState<number | null>(null);
  const tree = useRef<HTMLDivElement>(null);
  const { height } = useSize(tree);

  const chosen = new Set(selected);
  const current = lines.findIndex(({ index }) => index === (chosen.has(anchor) ? anchor : selected[0]));
  useLayoutEffect(() => {
    const box = tree.current;
    const step = rowHeight * zoom();
    if (box && current >= 0)
      box.scrollTop = Math.min(Math.max(box.scrollTop, (current + 1) * step - box.clientHeight), current * step);
  }, [current, rowHeight]);

  const select = (line: Line, { ctrlKey, metaKey, shiftKey }: MouseEvent | KeyboardEvent) => {
    const from = lines[current]?.index ?? line.index;
    const between = ({ index }: Line) => index >= Math.min(from, line.index) && index <= Math.max(from, line.index);
    const others = ctrlKey || metaKey || shiftKey ? selected.filter((index) => index !== line.index) : [];
    const added = shiftKey ? lines.filter(between) : others.length > 0 && chosen.has(line.index) ? [] : [line];
    shell.act("selectRows", [...new Set([...others, ...added.map(({ index }) => index)])]);
    setAnchor(line.index);
  };
  const fold = ({ name }: Line, shut: boolean) =>
    setClosed(new Set(shut ? [...closed, name] : [...closed].filter((each) => each !== name)));
  const press = (event: KeyboardEvent) => {
    const line = lines[current];
    const goal = lines[{ ArrowUp: current - 1, ArrowDown: current + 1, End: lines.length - 1 }[event.key] ?? -1];
    if (event.ctrlKey) return;
    if (goal) select(goal, event);
    else if (line && (event.key === "ArrowLeft" || event.key === "ArrowRight")) fold(line, event.key === "ArrowLeft");
    else if (line && event.key === "F2" && !locked) setRenaming(line.index);
    else return;
    event.preventDefault();
  };
  const offerMenu = async (event: MouseEvent, line: Line | undefined) => {
    event.preventDefault();
    event.stopPropagation();
    if (line && !chosen.has(line.index)) select(line, event);
    const renames = await showSelectionMenu(
      shell,
      { x: event.clientX, y: event.clientY },
      line !== undefined && !locked,
    );
    if (renames && line) setRenaming(line.index);
  };
  const dropOn = (index: number) => (event: DragEvent) => {
    if (event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    event.stopPropagation();
    if (event.type === "drop") shell.act("moveUnderRow", index);
  };

  if (rows.length === 0) {
    return (
      <div class="tree" ref={tree}>
        <p class="empty">
          The scene is empty.
          <br />
          <br />
          Press Add to put something in it.
        </p>
      </div>
    );
  }
  // A shorter list has scrolled back, with no event to tell of it.
  const first = Math.floor(Math.min(scrolled, Math.max(lines.length * rowHeight - height, 0)) / rowHeight);
  const shown = lines.slice(first, first + Math.ceil(height / rowHeight) + 1);
  const active = shown.find((line) => line === lines[current]);
  return (
    <div
      ref={tree}
      class="tree"
      role="tree"
      tabIndex={0}
      aria-label="Outliner"
      aria-multiselectable="true"
      aria-activedescendant={active && `row-${active.index}`}
      onScroll={(event) => setScrolled(event.currentTarget.scrollTop / zoom())}
      onKeyDown={press}
      onContextMenu={(event) => void offerMenu(event, lines[current])}
      onDragOver={dropOn(-1)}
      onDrop={dropOn(-1)}
    >
      <div role="none" style={{ height: scaled(lines.length * rowHeight), paddingTop: scaled(first * rowHeight) }}>
        {shown.map((line) => (
          <div
            key={line.index}
            id={`row-${line.index}`}
            role="treeitem"
            aria-level={line.depth + 1}
            aria-selected={chosen.has(line.index)}
            aria-expanded={line.open}
            title={line.help}
            draggable={!locked && renaming === null}
            style={{ height: scaled(rowHeight), paddingLeft: scaled(14 * line.depth) }}
            onClick={(event) => select(line, event)}
            onDblClick={() => {
              if (!locked) setRenaming(line.index);
            }}
            onContextMenu={(event) => void offerMenu(event, line)}
            onDragStart={(event) => {
              if (!chosen.has(line.index)) select(line, event);
            }}
            onDragOver={dropOn(line.index)}
            onDrop={dropOn(line.index)}
          >
            <span
              class={classes("twist", line.open === undefined && "leaf")}
              onClick={() => fold(line, line.open === true)}
            >
              <Icon name={line.open ? "down" : "forward"} />
            </span>
            <Icon name={line.icon} />
            {renaming === line.index ? (
              <NameBox
                name={line.name}
                done={(name) => {
                  setRenaming(null);
                  if (name !== null && name !== line.name) shell.act("renameRow", line.index, name);
                  setTimeout(() => document.activeElement === document.body && tree.current?.focus());
                }}
              />
            ) : (
              <span class="name">{line.name}</span>
            )}
          </div>
        ))}
      </div>
    </div>
  );
}
