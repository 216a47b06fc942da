// Zips each built extension for its browser's store. The same sources always give the same bytes.
import { statSync } from "node:fs";
import { join } from "node:path";
import { zipSync } from "fflate";
import { list, ROOT, read, readJson, write } from "./files.js";
import { BROWSERS } from "./manifest.js";

// A zip holds local time, so a local date is the same in every zone.
const FIXED_TIME = new Date(2000, 0, 1);

function filesUnder(folder, prefix = "") {
  return list(folder).flatMap((name) => {
    const path = `${folder}/${name}`;
    return statSync(join(ROOT, path)).isDirectory()
      ? filesUnder(path, `${prefix}${name}/`)
      : [[prefix + name, read(path)]];
  });
}

for (const browser of BROWSERS) {
  const files = Object.fromEntries(filesUnder(`dist/${browser}`));
  // The key fixes the id of an unpacked copy. The Chrome Web Store refuses it and assigns its own.
  const manifest = { ...readJson(`dist/${browser}/manifest.json`), key: undefined };
  files["manifest.json"] = Buffer.from(JSON.stringify(manifest, null, 2));
  write(`dist/amble-${browser}.zip`, zipSync(files, { level: 9, mtime: FIXED_TIME }));
}
