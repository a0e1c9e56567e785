// Small controls that every area uses.

import type { ComponentChildren } from "preact";
import { useRef, useState } from "preact/hooks";
import { rewinds } from "../state/history";
import { makeStep } from "../state/saving";
import { Glyph, type GlyphName } from "./Glyph";

interface ButtonProps {
  children: ComponentChildren;
  onClick: () => void;
  primary?: boolean;
  disabled?: boolean;
  id?: string;
}

export const Button = ({ primary, ...rest }: ButtonProps) => (
  <button type="button" class={primary ? "button primary" : "button"} {...rest} />
);

interface SwitchProps<T> {
  label: string;
  options: [T, string, GlyphName?][];
  value: T;
  onChange: (value: T) => void;
  look?: "switch" | "tabs" | "tools";
}

/** Buttons of which one is pressed. */
export function Switch<T>({ label, options, value, onChange, look = "switch" }: SwitchProps<T>) {
  return (
    <fieldset class={look} aria-label={label}>
      {options.map(([each, text, glyph]) => (
        <button type="button" key={text} aria-pressed={each === value} onClick={() => onChange(each)}>
          {glyph && <Glyph name={glyph} />}
          {text}
        </button>
      ))}
    </fieldset>
  );
}

interface SelectProps {
  label: string;
  options: string[][];
  value: string;
  onChange: (value: string) => void;
}

/** A drop-down list of [value, text]. A value that is not among them is shown as it is. */
export function Select({ label, options, value, onChange, hasCommands }: SelectProps & { hasCommands?: boolean }) {
  // An arrow key chooses the next line of a closed list, which must not run a command.
  const onKeyDown = (event: KeyboardEvent) => {
    if (!hasCommands || !event.key.startsWith("Arrow") || event.altKey) return;
    event.preventDefault();
    (event.currentTarget as HTMLSelectElement).showPicker?.();
  };
  const chosen = options.find(([each]) => each === value) ?? options.find(([each]) => each === value.toLowerCase());
  return (
    <select
      onKeyDown={onKeyDown}
      aria-label={label}
      value={chosen?.[0] ?? value}
      onChange={(event) => onChange(event.currentTarget.value)}
    >
      {[...options, ...(chosen ? [] : [[value, value]])].map(([each, text]) => (
        <option key={each} value={each}>
          {text}
        </option>
      ))}
    </select>
  );
}

export const SearchBox = ({ label, value, onChange }: Omit<SelectProps, "options">) => (
  <input
    type="search"
    aria-label={label}
    placeholder={label}
    value={value}
    onInput={(event) => onChange(event.currentTarget.value)}
  />
);

export const Checkbox = (props: { label: string; checked: boolean; onChange: (checked: boolean) => void }) => (
  <label class="checkbox">
    <input type="checkbox" checked={props.checked} onChange={(event) => props.onChange(event.currentTarget.checked)} />
    {props.label}
  </label>
);

/**
 * Returns the props of an input that saves each keystroke, all in one step of the history.
 * Until it loses the focus it shows what was typed, whatever the file makes of that.
 */
export function useTyping(value: string, onType: (text: string, step: string) => void) {
  const [draft, setDraft] = useState<{ text: string; step: string; rewinds: number } | null>(null);
  const current = draft?.rewinds === rewinds.value ? draft : null;
  return {
    value: current?.text ?? value,
    "data-saved": true,
    onBlur: () => setDraft(null),
    onInput: (event: { currentTarget: HTMLInputElement | HTMLTextAreaElement }) => {
      const typed = { text: event.currentTarget.value, step: current?.step ?? makeStep(), rewinds: rewinds.value };
      setDraft(typed);
      onType(typed.text, typed.step);
    },
  };
}

interface FileButtonProps {
  children: ComponentChildren;
  onFiles: (files: File[]) => void;
  accept?: string;
  multiple?: boolean;
}

export function FileButton({ children, onFiles, ...rest }: FileButtonProps) {
  const input = useRef<HTMLInputElement>(null);
  const take = ({ currentTarget }: { currentTarget: HTMLInputElement }) => {
    if (currentTarget.files?.length) onFiles([...currentTarget.files]);
    currentTarget.value = "";
  };
  return (
    <>
      <Button onClick={() => input.current?.click()}>{children}</Button>
      <input type="file" hidden ref={input} onChange={take} {...rest} />
    </>
  );
}
