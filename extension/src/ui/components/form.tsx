import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { errorText } from "../format";
import { Banner } from "./banner";

interface FormProps {
  onSubmit: (fields: FormData) => unknown;
  children: ComponentChildren;
}

const bringIntoView = (element: Element | null) => element?.scrollIntoView({ block: "nearest" });

/** Clears itself after a success; after a refusal it keeps what was typed and says why. */
export function Form({ onSubmit, children }: FormProps) {
  const [busy, setBusy] = useState(false);
  const [error, setError] = useState("");
  async function submit(event: JSX.TargetedSubmitEvent<HTMLFormElement>) {
    event.preventDefault();
    if (busy) return;
    const form = event.currentTarget;
    setBusy(true);
    setError("");
    try {
      await onSubmit(new FormData(form));
      for (const input of form.querySelectorAll("input")) input.value = input.defaultValue;
    } catch (failure) {
      setError(errorText(failure));
    }
    setBusy(false);
  }
  return (
    <form class="stack" aria-busy={busy} onSubmit={submit}>
      {children}
      {error && (
        <div ref={bringIntoView}>
          <Banner tone="bad">{error}</Banner>
        </div>
      )}
    </form>
  );
}

export function textOf(fields: FormData, name: string): string {
  return String(fields.get(name) ?? "").trim();
}

type FieldProps = { label: string; hint?: string } & JSX.IntrinsicElements["input"];

export function Field({ label, hint, ...input }: FieldProps) {
  return (
    <label class="field">
      {label}
      <input autocomplete="off" spellcheck={false} {...input} />
      {hint && <span class="hint">{hint}</span>}
    </label>
  );
}

interface SelectProps<Value extends string> {
  label: string;
  /** Keeps the label for screen readers only. */
  bare?: boolean;
  value: Value;
  options: [value: Value, text: string][];
  onChange: (value: Value) => unknown;
}

export function Select<Value extends string>(props: SelectProps<Value>) {
  return (
    <label class="field">
      <span class={props.bare ? "unseen" : ""}>{props.label}</span>
      <select
        value={props.value}
        onChange={({ currentTarget }) => {
          const chosen = currentTarget.value as Value;
          // The choice shows only once it is taken up: the user may yet cancel it.
          currentTarget.value = props.value;
          props.onChange(chosen);
        }}
      >
        {props.options.map(([value, text]) => (
          <option key={value} value={value}>
            {text}
          </option>
        ))}
      </select>
    </label>
  );
}
