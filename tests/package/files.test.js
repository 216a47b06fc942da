import { execFileSync, spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { ROOT } from "../support/host.js";
import { newUser } from "../support/new-user.js";
import { BUILD, makePackage, rebuildExtension } from "../support/package.js";

const zipOf = (browser) => join(ROOT, `extension/dist/amble-${browser}.zip`);
const output = (program, ...args) => execFileSync(program, args, { encoding: "utf8" });
const manifestOf = (browser) => JSON.parse(output("unzip", "-p", zipOf(browser), "manifest.json"));

test("lintian finds nothing wrong with the Debian package", () => {
  const deb = makePackage(newUser().scratch);
  const lintian = spawnSync("lintian", ["--fail-on=error,warning", deb], { encoding: "utf8" });
  expect(lintian).toMatchObject({ status: 0, stdout: "" });
});

test("the program, both extensions and the package have one version", async () => {
  const user = newUser();
  const version = (await user.run("--version")).trim().replace("amble ", "");
  expect(manifestOf("chromium").version).toBe(version);
  expect(manifestOf("firefox").version).toBe(version);
  expect(output("dpkg-deb", "--field", makePackage(user.scratch), "Version").trim()).toBe(version);
});

test("Mozilla's add-on linter finds nothing wrong with the zip for Firefox", () => {
  const linter = join(ROOT, "tests/node_modules/.bin/addons-linter");
  const args = ["--output=json", "--enable-data-collection-permissions", zipOf("firefox")];
  const { stdout } = spawnSync(linter, args, { encoding: "utf8" });
  expect(JSON.parse(stdout)).toMatchObject({ errors: [], warnings: [], notices: [] });
});

test("the zip for Chrome's store has no key, which the store refuses", () => {
  expect(manifestOf("chromium")).not.toHaveProperty("key");
});

test("a build in another folder and time zone gives the same zips", () => {
  const dist = rebuildExtension(newUser().scratch);
  for (const browser of ["chromium", "firefox"]) {
    const again = readFileSync(join(dist, `amble-${browser}.zip`));
    expect(again.equals(readFileSync(zipOf(browser))), browser).toBe(true);
  }
});

test("an install under any prefix needs nothing from the checkout", () => {
  const { scratch } = newUser();
  const prefix = join(scratch, "my programs é");
  output("cmake", "--install", BUILD, "--prefix", prefix);
  const amble = (command) =>
    execFileSync(join(prefix, "bin/amble"), [command, "chrome", "librewolf"], {
      env: { HOME: scratch },
      encoding: "utf8",
    });

  const said = amble("install") + amble("doctor");
  expect(said).not.toContain(ROOT);
  expect(said).toContain(`The program ${prefix}/bin/amble answers`);
  for (const file of ["chromium", "amble-firefox.zip"]) {
    const path = join(prefix, "share/amble-extension", file);
    expect(said).toContain(path);
    expect(existsSync(path)).toBe(true);
  }
  expect(output("zcat", join(prefix, "share/man/man1/amble.1.gz"))).toContain("amble doctor");
});

test("without npm's packages the extension's build warns and lets the program's go on", () => {
  const { scratch } = newUser();
  const script = join(ROOT, "packaging/build-extension.cmake");
  const build = spawnSync("cmake", ["-P", script], { cwd: scratch, encoding: "utf8" });
  expect(build.status).toBe(0);
  expect(build.stderr).toContain("The extension was not built");
});
