// Strings are written flat, as "key": "Text with a {name}", in one file for each area.
import { list, readJson } from "./files.js";

/** All the strings of one language. */
export function readStrings(language) {
  const strings = {};
  const seen = new Set();
  for (const file of list(`locales/${language}`)) {
    for (const [key, text] of Object.entries(readJson(`locales/${language}/${file}`))) {
      const where = `locales/${language}/${file}: "${key}"`;
      if (!/^\w+$/.test(key)) throw new Error(`${where} may hold only letters, digits and _`);
      // Browsers ignore the case of keys.
      if (seen.has(key.toLowerCase())) throw new Error(`${where} is defined twice`);
      seen.add(key.toLowerCase());
      strings[key] = text;
    }
  }
  return strings;
}

/** The strings in the browsers' messages.json format, where `$` is special. */
export function messagesFile(strings) {
  const entries = Object.entries(strings).map(([key, text]) => [
    key,
    { message: text.split("$").join("$$") },
  ]);
  return JSON.stringify(Object.fromEntries(entries), null, 2);
}

/** TypeScript that maps each key to the names of its placeholders. */
export function stringTypes(strings) {
  const lines = Object.entries(strings).map(([key, text]) => {
    const names = [...text.matchAll(/\{(\w+)\}/g)].map(([, name]) => `"${name}"`);
    return `  ${key}: ${names.join(" | ") || "never"};`;
  });
  return `export interface Placeholders {\n${lines.join("\n")}\n}\n`;
}
