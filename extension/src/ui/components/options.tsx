import { useId } from "preact/hooks";
import { Icon } from "./icon";

interface Described {
  title: string;
  hint?: string;
}

function Description({ title, hint }: Described) {
  return (
    <span>
      <strong>{title}</strong>
      {hint && <span class="hint">{hint}</span>}
    </span>
  );
}

interface CheckboxProps extends Described {
  name?: string;
  checked?: boolean;
  defaultChecked?: boolean;
  onChange?: (checked: boolean) => unknown;
}

export function Checkbox({ name, checked, defaultChecked, onChange, ...text }: CheckboxProps) {
  return (
    <label class="option">
      <input
        type="checkbox"
        name={name}
        checked={checked}
        defaultChecked={defaultChecked}
        onChange={(event) => onChange?.(event.currentTarget.checked)}
      />
      <Description {...text} />
    </label>
  );
}

interface ChoicesProps<Value extends string> {
  label: string;
  value: string | null;
  choices: ({ value: Value } & Described)[];
  onChange: (value: Value) => unknown;
}

/** One of a few, each explained. */
export function Choices<Value extends string>(props: ChoicesProps<Value>) {
  const name = useId();
  return (
    <fieldset class="choices" aria-label={props.label}>
      {props.choices.map(({ value, ...text }) => (
        <label key={value} class={value === props.value ? "option chosen" : "option"}>
          <input
            type="radio"
            name={name}
            value={value}
            checked={value === props.value}
            onChange={() => props.onChange(value)}
          />
          <Description {...text} />
        </label>
      ))}
    </fieldset>
  );
}

interface ChipsProps {
  label: string;
  values: string[];
  chosen: string[];
  textOf?: (value: string) => string;
  onChange: (chosen: string[]) => unknown;
}

/** Any number of many. */
export function Chips({ label, values, chosen, textOf = String, onChange }: ChipsProps) {
  return (
    <fieldset class="row" aria-label={label}>
      {[...new Set([...values, ...chosen])].map((value) => {
        const on = chosen.includes(value);
        const toggled = on ? chosen.filter((other) => other !== value) : [...chosen, value];
        return (
          <button
            key={value}
            type="button"
            class="button chip"
            aria-pressed={on}
            onClick={() => onChange(toggled)}
          >
            <Icon name={on ? "check" : "add"} />
            <span class="clip">{textOf(value)}</span>
          </button>
        );
      })}
    </fieldset>
  );
}
