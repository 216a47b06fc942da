// Runs the benchmarks named on the command line, or all of them, and prints one Markdown table.
import { readdirSync } from "node:fs";

const folder = new URL("..", import.meta.url);
const all = readdirSync(folder).flatMap((name) => name.match(/^(.+)\.js$/)?.[1] ?? []);
const areas = process.argv.length > 2 ? process.argv.slice(2) : all;
const unknown = areas.find((area) => !all.includes(area));
if (unknown) {
  console.error(`There is no benchmark "${unknown}". There are: ${all.join(", ")}.`);
  process.exit(2);
}

const digits = (number) => number.toLocaleString("en", { maximumSignificantDigits: 3 });

function cells({ feature, via, size, usualMs, largeMs, baseline }) {
  return [
    feature,
    via,
    size,
    digits(usualMs),
    largeMs === undefined ? "" : `${digits(largeMs)} (×${(largeMs / usualMs).toFixed(1)})`,
    baseline ? `${baseline.name}: ${digits(baseline.ms)} (×${digits(baseline.ms / usualMs)})` : "",
  ];
}

const rows = [];
for (const area of areas) {
  console.error(`Timing ${area}...`);
  const { default: benchmark } = await import(new URL(`${area}.js`, folder));
  rows.push(...(await benchmark()).map(cells));
}
console.log("| Feature | Through | Size | ms | At ten times the size | Baseline in the same run |");
console.log("|---|---|---|--:|--:|---|");
for (const row of rows) console.log(`| ${row.join(" | ")} |`);
