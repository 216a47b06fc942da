import { execFileSync } from "node:child_process";
import { mkdtempSync, readdirSync } from "node:fs";
import { dirname, join } from "node:path";
import { PROGRAM, ROOT } from "./host.js";

export const BUILD = dirname(PROGRAM);

/** Makes the Debian package under `scratch`, and gives its path. */
export function makePackage(scratch) {
  const folder = mkdtempSync(join(scratch, "package-"));
  const underStrictUmask = ["-c", 'umask 077 && cpack -G DEB -B "$0"', folder];
  execFileSync("sh", underStrictUmask, { cwd: BUILD, stdio: "pipe" });
  const name = readdirSync(folder).find((entry) => entry.endsWith(".deb"));
  return join(folder, name);
}

/** Builds the extension from a copy of its sources, which `change` may edit. Gives its dist folder. */
export function rebuildExtension(scratch, change = () => {}) {
  const copy = mkdtempSync(join(scratch, "sources-"));
  execFileSync("cp", ["--recursive", "CMakeLists.txt", "extension", "schema", copy], { cwd: ROOT });
  change(copy);
  const options = { cwd: join(copy, "extension"), env: { ...process.env, TZ: "Asia/Kathmandu" } };
  execFileSync("npm", ["run", "--silent", "pack"], options);
  return join(copy, "extension/dist");
}
