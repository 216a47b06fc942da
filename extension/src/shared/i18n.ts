import type { Placeholders } from "../generated/strings";

/** A key of locales/en/*.json. */
export type StringKey = keyof Placeholders;

type Values<Names extends string> = [Names] extends [never]
  ? []
  : [values: Record<Names, string | number>];

type Stem<Key> = Key extends `${infer Name}_other` ? Name : never;

function fill(text: string, values: Record<string, string | number> = {}): string {
  return text.replace(/\{(\w+)\}/g, (_, name: string) => values[name]?.toLocaleString() ?? "");
}

/** A string in the browser's language, with each `{name}` filled in: `t("hello", { name })`. */
export function t<Key extends StringKey>(key: Key, ...[values]: Values<Placeholders[Key]>): string {
  return fill(chrome.i18n.getMessage(key), values);
}

/** The form of a string that suits `{count}`: `plural("sites", 2)` reads `sites_other`. */
export function plural<Name extends Stem<StringKey>>(
  name: Name,
  count: number,
  ...[values]: Values<Exclude<Placeholders[`${Name}_other` & StringKey], "count">>
): string {
  const form = new Intl.PluralRules(chrome.i18n.getUILanguage()).select(count);
  const text = chrome.i18n.getMessage(`${name}_${form}`) || chrome.i18n.getMessage(`${name}_other`);
  return fill(text, { ...values, count });
}
