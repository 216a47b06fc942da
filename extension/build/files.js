import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

/** The extension's folder; the paths that the build names are relative to it. */
export const ROOT = fileURLToPath(new URL("..", import.meta.url));

export const exists = (path) => existsSync(join(ROOT, path));
export const read = (path) => readFileSync(join(ROOT, path));
export const readJson = (path) => JSON.parse(read(path));

/** The names in a folder, sorted so that every machine builds the same bytes. */
export const list = (folder) => (exists(folder) ? readdirSync(join(ROOT, folder)).sort() : []);

export function write(path, contents) {
  const file = join(ROOT, path);
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, contents);
}
