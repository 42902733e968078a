// Fields that are typed in. What is half typed is the user's, whatever the studio shows meanwhile.
import { useEffect, useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import { isTabbing, takesText } from "../keys";
import { useShell } from "./context";
import { attributesOf, type FieldProps, useHandBack } from "./field";

function useTyping<Box extends HTMLInputElement | HTMLTextAreaElement>(props: FieldProps) {
  const { panel, field } = props;
  const shell = useShell();
  const handBackText = useHandBack(props);
  const ref = useRef<Box>(null);
  const typed = useRef(false);
  const [, setText] = useState("");

  useLayoutEffect(() => {
    const box = ref.current;
    if (!box || typed.current || box.value === field.value) return;
    const wasChosen =
      box === document.activeElement && box.selectionStart === 0 && box.selectionEnd === box.value.length;
    box.value = field.value;
    if (wasChosen) box.select();
  }, [field]);

  const handBack = () => handBackText(ref.current?.value ?? "");
  return {
    text: typed.current ? (ref.current?.value ?? "") : field.value,
    /** Gives whether it was taken. */
    enter: () => {
      const toTry = typed.current || field.error !== "";
      typed.current = false;
      return !toTry || handBack();
    },
    /** Gives false if there was nothing to give up. */
    giveUp: () => {
      const had = !field.live && (typed.current || field.error !== "");
      typed.current = false;
      shell.act("withdraw", panel, field.id);
      return had;
    },
    attributes: {
      ...attributesOf(props),
      ref,
      placeholder: field.placeholder,
      "aria-invalid": field.error !== "",
      onInput: () => {
        typed.current = true;
        setText(ref.current?.value ?? "");
        if (field.live) handBack();
      },
      onBlur: () => {
        if (!document.hasFocus()) return; // the user is only looking at another window
        const toTry = typed.current && !field.live;
        typed.current = false;
        if (toTry) handBack();
      },
    },
  };
}

export function Entry(props: FieldProps) {
  const { field } = props;
  const shell = useShell();
  const { text, enter, giveUp, attributes } = useTyping<HTMLInputElement>(props);
  const listId = useId();
  const [offering, setOffering] = useState(false);
  const justEntered = useRef(false);

  useEffect(() => {
    // A frame must not take the keyboard from the page round it.
    if (field.wantsFocus && document.hasFocus() && !takesText(document.activeElement))
      attributes.ref.current?.focus({ preventScroll: true });
  }, [field.wantsFocus, attributes.ref]);

  const press = (event: KeyboardEvent) => {
    if (event.isComposing) return;
    // Or the same keystroke would press the first button of a question that it has raised.
    if (event.key === "Enter") event.preventDefault();
    if (event.key === "Enter" && enter() && !isTabbing()) shell.leaveField();
    if (event.key !== "Escape") return;
    if (giveUp())
      event.preventDefault(); // or a dialog round it would close too
    else if (!field.live || text === "") shell.leaveField();
  };
  const showsUnit = field.unit !== "" && Number.isFinite(Number((text || field.placeholder).replace("−", "-")));

  return (
    <label class="entry">
      {field.prefix !== "" && <span aria-hidden="true">{field.prefix}</span>}
      <span class="sized" data-text={field.live ? "" : field.value || (showsUnit ? field.placeholder : "")}>
        <input
          {...attributes}
          type="text"
          aria-label={field.unit === "" ? field.label : `${field.label} (${field.unit})`}
          data-wants-focus={field.wantsFocus || undefined}
          list={offering ? listId : undefined}
          autocomplete="off"
          autocapitalize="off"
          spellcheck={false}
          enterkeyhint="done"
          onKeyDown={press}
          onFocus={() => setOffering(field.choices.length > 0)}
          onPointerDown={(event) => (justEntered.current = event.currentTarget !== document.activeElement)}
          onClick={({ currentTarget: box }) => {
            if (justEntered.current && field.error === "" && box.selectionStart === box.selectionEnd) box.select();
          }}
        />
      </span>
      {showsUnit && (
        <span class="unit" aria-hidden="true">
          {field.unit}
        </span>
      )}
      {offering && (
        <datalist id={listId}>
          {field.choices.map(({ value }) => (
            <option key={value} value={value} />
          ))}
        </datalist>
      )}
    </label>
  );
}

export function Paragraph(props: FieldProps) {
  const shell = useShell();
  const { attributes } = useTyping<HTMLTextAreaElement>(props);
  return (
    <textarea
      {...attributes}
      onKeyDown={({ key }) => {
        if (key === "Escape") shell.leaveField();
      }}
    />
  );
}
