// Menus of actions and of choices, and the finder.
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { usableKeys } from "../keys";
import type { ActionGroup, Point } from "../protocol";
import type { Shell } from "../shell";
import { tipOf } from "./buttons";
import { classes, useShell, useView } from "./context";
import { Icon } from "./icons";
import { beneath, Modal } from "./modal";

/** With the action or the value that was chosen; null for none. */
type Choose = (chosen: string | null) => void;

/** A page is closed as any other is. */
function isOffered(action: string): boolean {
  return action !== "quit";
}

/** Up and down go along a column of the menu, and left and right to the next. */
function moveByArrows(event: KeyboardEvent): void {
  const step = { ArrowUp: [0, -1], ArrowDown: [0, 1], ArrowLeft: [-1, 0], ArrowRight: [1, 0] }[event.key];
  if (!step) return;
  event.preventDefault();
  const [across = 0, down = 0] = step;
  const columns = [...(event.currentTarget as Element).querySelectorAll(".menu-column")]
    .map((column) => [...column.querySelectorAll<HTMLElement>("button:enabled")])
    .filter((buttons) => buttons.length > 0);
  const x = Math.max(
    0,
    columns.findIndex((buttons) => buttons.includes(event.target as HTMLElement)),
  );
  const y = columns[x]?.indexOf(event.target as HTMLElement) ?? 0;
  const column = columns[x + across] ?? [];
  const open = column.find((button) => button.getAttribute("aria-selected") === "true");
  (across === 0 ? column.at((y + down) % column.length) : (open ?? column[0]))?.focus();
}

function Popup(props: { label: string; kind: string; at: Point; choose: Choose; children: ComponentChildren }) {
  return (
    <Modal label={props.label} kind={props.kind} at={props.at} onClose={() => props.choose(null)}>
      <div class="menu" onKeyDown={moveByArrows}>
        {props.children}
      </div>
    </Modal>
  );
}

function ActionItem({ id, choose }: { id: string; choose: Choose }) {
  const face = useView().actions[id];
  if (!face || !isOffered(id)) return null;
  return (
    <button
      class={classes("item", face.on && "on")}
      data-action={id}
      {...(face.toggles
        ? { role: face.radio ? "menuitemradio" : "menuitemcheckbox", "aria-checked": face.on }
        : { role: "menuitem" })}
      title={tipOf(face)}
      disabled={!face.enabled}
      onClick={() => choose(id)}
    >
      <Icon name={face.icon} />
      <span>{face.label}</span>
      <kbd aria-hidden="true">{usableKeys(face.keys)[0]}</kbd>
    </button>
  );
}

function Group({ group, titled, choose }: { group: ActionGroup; titled: boolean; choose: Choose }) {
  if (!group.actions.some(isOffered)) return null;
  return (
    <div role="group" aria-label={group.title || undefined}>
      {titled && (
        <div class="group-title" aria-hidden="true">
          {group.title}
        </div>
      )}
      {group.actions.map((id) => (
        <ActionItem key={id} id={id} choose={choose} />
      ))}
    </div>
  );
}

function AllMenus({ at, choose }: { at: Point; choose: Choose }) {
  const { menus } = useShell().tables;
  const [open, setOpen] = useState(menus[0]);
  return (
    <Popup label="All menus" kind="all-menus" at={at} choose={choose}>
      <div class="menu-column" role="tablist" aria-orientation="vertical" aria-label="Menus">
        {menus.map((menu) => {
          const show = () => setOpen(menu);
          return (
            <button
              key={menu.title}
              class="item"
              role="tab"
              aria-selected={menu === open}
              onFocus={show}
              onClick={show}
            >
              {menu.title}
            </button>
          );
        })}
      </div>
      <div key={open?.title} class="menu-column" role="menu" aria-label={open?.title} tabIndex={0}>
        {open?.groups.map((group) => (
          <Group key={group.title} group={group} titled={open.title === "Add"} choose={choose} />
        ))}
      </div>
    </Popup>
  );
}

function Finder({ choose }: { choose: Choose }) {
  const shell = useShell();
  const { actions } = useView();
  const [words, setWords] = useState("");
  const [current, setCurrent] = useState(0);
  const found = useMemo(() => shell.engine.call("findActions", words).filter(isOffered), [shell, words]);
  const list = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => list.current?.children[current]?.scrollIntoView({ block: "nearest" }), [current, found]);
  const press = (event: KeyboardEvent) => {
    const step = { ArrowUp: -1, ArrowDown: 1, Enter: 0 }[event.key];
    if (step === undefined) return;
    event.preventDefault();
    if (step !== 0) setCurrent(Math.max(0, Math.min(current + step, found.length - 1)));
    else if (found[current]) choose(found[current]);
  };
  return (
    <>
      <input
        type="text"
        role="combobox"
        aria-label="Find an action"
        aria-expanded="true"
        aria-controls="found"
        aria-activedescendant={found.length > 0 ? `found-${current}` : undefined}
        placeholder="What do you want to do?"
        autocomplete="off"
        onInput={(event) => {
          setWords(event.currentTarget.value);
          setCurrent(0);
        }}
        onKeyDown={press}
      />
      <div ref={list} id="found" role="listbox" aria-label="Actions">
        {found.map((id, i) => (
          <div
            key={id}
            id={`found-${i}`}
            class="item"
            role="option"
            aria-selected={i === current}
            onClick={() => choose(id)}
          >
            <Icon name={actions[id]?.icon ?? ""} />
            <span>{actions[id]?.label}</span>
            <small>{actions[id]?.help}</small>
            <kbd>{usableKeys(actions[id]?.keys ?? [])[0]}</kbd>
          </div>
        ))}
      </div>
    </>
  );
}

async function performChosen(shell: Shell, menu: (choose: Choose) => ComponentChildren): Promise<void> {
  const action = await shell.pop<string | null>(menu);
  if (action !== null) shell.act("perform", action);
}

function beneathButton(action: string): Point {
  return beneath(document.querySelector(`.header [data-action=${action}]`));
}

export function showMenus(shell: Shell): Promise<void> {
  return performChosen(shell, (choose) => <AllMenus at={beneathButton("more")} choose={choose} />);
}

/** A column for each group, so that anything is two clicks away. */
export function showAddMenu(shell: Shell): Promise<void> {
  const groups = shell.tables.menus.find(({ title }) => title === "Add")?.groups ?? [];
  return performChosen(shell, (choose) => (
    <Popup label="Add" kind="add-menu" at={beneathButton("add")} choose={choose}>
      {groups.map((group) => (
        <div key={group.title} class="menu-column" role="menu" aria-label={group.title}>
          <Group group={group} titled choose={choose} />
        </div>
      ))}
    </Popup>
  ));
}

export function showPlaces(shell: Shell): Promise<void> {
  return performChosen(shell, (choose) => (
    <Popup label="Go to" kind="" at={beneathButton("places")} choose={choose}>
      <div class="menu-column" role="menu" aria-label="Go to">
        <Group group={{ title: "", actions: shell.tables.placesMenu }} titled={false} choose={choose} />
      </div>
    </Popup>
  ));
}

export function showFinder(shell: Shell): Promise<void> {
  return performChosen(shell, (choose) => (
    <Modal label="Find an action" kind="finder" at={{ x: 0, y: beneathButton("more").y }} onClose={() => choose(null)}>
      <Finder choose={choose} />
    </Modal>
  ));
}

/** Gives true if the user would rename. */
export async function showSelectionMenu(shell: Shell, at: Point, canRename: boolean): Promise<boolean> {
  const renaming = "rename this";
  const chosen = await shell.pop<string | null>((choose) => (
    <Popup label="Selection" kind="" at={at} choose={choose}>
      <div class="menu-column" role="menu" aria-label="Selection">
        <button class="item" role="menuitem" disabled={!canRename} onClick={() => choose(renaming)}>
          <Icon name="rename" />
          <span>Rename</span>
          <kbd aria-hidden="true">F2</kbd>
        </button>
        <Group group={{ title: "", actions: shell.tables.selectionMenu }} titled={false} choose={choose} />
      </div>
    </Popup>
  ));
  if (chosen !== null && chosen !== renaming) shell.act("perform", chosen);
  return chosen === renaming;
}

export function pickChoice(
  shell: Shell,
  label: string,
  at: Point,
  choices: { value: string; label: string }[],
): Promise<string | null> {
  return shell.pop<string | null>((choose) => (
    <Popup label={label} kind="" at={at} choose={choose}>
      <div class="menu-column" role="menu" aria-label={label}>
        {choices.map((choice) => (
          <button key={choice.value} class="item" role="menuitem" onClick={() => choose(choice.value)}>
            {choice.label}
          </button>
        ))}
      </div>
    </Popup>
  ));
}
