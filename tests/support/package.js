import { execFileSync } from "node:child_process";
import { mkdtempSync, readdirSync } from "node:fs";
import { dirname, join } from "node:path";
import { PROGRAM } from "./host.js";

export const BUILD = dirname(PROGRAM);

/** Makes the Debian package under `scratch`, and gives its path. */
export function makePackage(scratch, ...options) {
  const folder = mkdtempSync(join(scratch, "package-"));
  execFileSync("cpack", ["-G", "DEB", "-B", folder, ...options], { cwd: BUILD, stdio: "pipe" });
  const name = readdirSync(folder).find((entry) => entry.endsWith(".deb"));
  return join(folder, name);
}
