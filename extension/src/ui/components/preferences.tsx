// The choices that more than one screen offers, worded once.

import { t } from "../../shared/i18n";
import type { Settings } from "../../shared/settings";
import { Select } from "./form";
import { Checkbox, Choices } from "./options";

interface Props<Value, Chosen = Value> {
  value: Value;
  onChange: (value: Chosen) => unknown;
}

export type Sensing = Exclude<Settings["sensing"], "unset">;

export function SensingChoice(props: Props<string | null, Sensing>) {
  return (
    <Choices<Sensing>
      label={t("sensingTitle")}
      choices={[
        { value: "all", title: t("sensingAll"), hint: t("sensingAllHint") },
        { value: "ambled", title: t("sensingAmbled"), hint: t("sensingAmbledHint") },
        { value: "none", title: t("sensingNone"), hint: t("sensingNoneHint") },
      ]}
      {...props}
    />
  );
}

export function PreloadChoice({ value, onChange }: Props<boolean>) {
  return (
    <Checkbox
      name="preload"
      title={t("preloadTitle")}
      hint={t("preloadHint")}
      checked={value}
      onChange={onChange}
    />
  );
}

export function AdventureSlider({ value, onChange }: Props<number>) {
  return (
    <div class="slider">
      {t("familiar")}
      <input
        type="range"
        min={0}
        max={1}
        step={0.05}
        value={value}
        aria-label={t("adventureLabel")}
        onChange={(event) => onChange(event.currentTarget.valueAsNumber)}
      />
      {t("adventurous")}
    </div>
  );
}

export function StayInChoice({
  value,
  onChange,
  categories,
}: Props<string | null> & { categories: string[] }) {
  const names = new Set([...categories, value ?? ""].filter(Boolean));
  return (
    <Select
      label={t("stayIn")}
      value={value ?? ""}
      options={[
        ["", t("stayAnywhere")],
        ...[...names].map((name): [string, string] => [name, name]),
      ]}
      onChange={(name) => onChange(name || null)}
    />
  );
}
