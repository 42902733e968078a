// Questions.
import type { ComponentChildren } from "preact";
import type { Shell } from "../shell";
import { Modal } from "./modal";

/** Gives the number of the answer. The first is the usual one, and closing the question gives the last. */
export function ask(shell: Shell, question: string, detail: string, answers: string[]): Promise<number> {
  return shell.pop<number>((close) => (
    <Modal label={question} kind="question" onClose={() => close(answers.length - 1)}>
      <h2>{question}</h2>
      <p>{detail}</p>
      <div class="answers">
        {answers.map((answer, i) => (
          <button key={answer} class={i === 0 ? "button primary" : "button"} onClick={() => close(i)}>
            {answer}
          </button>
        ))}
      </div>
    </Modal>
  ));
}

export async function tell(shell: Shell, what: string, detail: string): Promise<void> {
  await ask(shell, what, detail, ["OK"]);
}

interface TextQuestion {
  title: string;
  detail: string;
  /** The words on the button that takes the text; without them it can only be closed. */
  verb?: string;
  /** One control, named `text`. */
  control: ComponentChildren;
}

/** Null if it is cancelled. A frame may be forbidden forms, so this is none. */
function askForText(shell: Shell, { title, detail, verb, control }: TextQuestion): Promise<string | null> {
  return shell.pop<string | null>((close) => {
    const cancel = () => close(null);
    const take = (event: Event) => {
      event.preventDefault();
      close((event.target as Element).closest("dialog")?.querySelector<HTMLInputElement>("[name=text]")?.value ?? "");
    };
    return (
      <Modal label={title} kind="question" onClose={cancel}>
        <h2>{title}</h2>
        <p>{detail}</p>
        <div
          onKeyDown={(event) => {
            if (event.key === "Enter" && event.target instanceof HTMLInputElement) take(event);
          }}
        >
          {control}
        </div>
        <div class="answers">
          {verb && (
            <button class="button primary" onClick={take}>
              {verb}
            </button>
          )}
          <button class="button" onClick={cancel}>
            {verb ? "Cancel" : "Close"}
          </button>
        </div>
      </Modal>
    );
  });
}

function selectAll(event: { currentTarget: HTMLInputElement | HTMLTextAreaElement }): void {
  event.currentTarget.select();
}

/** It has one of the endings. */
export async function askForName(
  shell: Shell,
  title: string,
  suggested: string,
  endings: string[],
): Promise<string | null> {
  const control = <input type="text" name="text" aria-label="File name" defaultValue={suggested} onFocus={selectAll} />;
  const typed = await askForText(shell, { title, detail: "It goes to your downloads.", verb: "Save", control });
  if (typed === null) return null;
  const name = typed.trim().replaceAll("/", " ") || suggested;
  return endings.some((ending) => name.endsWith(`.${ending}`)) ? name : `${name}.${endings[0] ?? ""}`;
}

export function askForPaste(shell: Shell): Promise<string | null> {
  return askForText(shell, {
    title: "Paste it here",
    detail: "This browser does not let the page read the clipboard by itself.",
    verb: "Use it",
    control: <textarea name="text" aria-label="What to paste" />,
  });
}

export async function offerToCopy(shell: Shell, text: string): Promise<void> {
  await askForText(shell, {
    title: "Copy this",
    detail:
      "This browser does not let the page use the clipboard by itself. Press Ctrl+C, or hold a finger on the text.",
    control: <textarea name="text" aria-label="What to copy" readOnly defaultValue={text} onFocus={selectAll} />,
  });
}

export function showBugReport(shell: Shell, report: string): Promise<string | null> {
  return askForText(shell, {
    title: "Report a problem",
    detail: "Fill this in, and send it to whoever gave you Freebody. It holds your scene.",
    verb: "Copy the report",
    control: <textarea name="text" aria-label="Report" class="long" defaultValue={report} />,
  });
}
