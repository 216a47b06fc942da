import { base64 } from "./host.js";

/** Imports text through the port, and gives the report. */
export const importText = (user, text, fields = {}) =>
  user.ask("import", { name: "file", data: base64(text), ...fields });

/** The catalog, as an object from site to category. */
export async function catalogOf(user) {
  const { sites } = await user.ask("sites", { limit: 500 });
  return Object.fromEntries(sites.map(({ site, category }) => [site, category]));
}

/** The sites whose feedback may reach a circle. */
export async function publicSites(user) {
  const { text } = await user.ask("export", { what: "strategy", format: "json" });
  return JSON.parse(text).strategy.flatMap((row) => (row.public ? [row.site] : []));
}
