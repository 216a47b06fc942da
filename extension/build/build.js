// Writes the generated types to src/generated, and one extension for each browser to dist/.
import { rmSync } from "node:fs";
import { join } from "node:path";
import { bundle } from "./bundle.js";
import { list, ROOT, read, write } from "./files.js";
import { messagesFile, readStrings, stringTypes } from "./locales.js";
import { BROWSERS, manifest, version } from "./manifest.js";
import { messageTypes } from "./message-types.js";

write("src/generated/messages.ts", await messageTypes());
write("src/generated/strings.ts", stringTypes(readStrings("en")));
write("src/generated/version.ts", `export const VERSION: string = "${version}";\n`);

const { built, files } = await bundle();
for (const language of list("locales")) {
  files.set(`_locales/${language}/messages.json`, messagesFile(readStrings(language)));
}
for (const icon of list("icons").filter((name) => /\.(png|svg)$/.test(name))) {
  files.set(`icons/${icon}`, read(`icons/${icon}`));
}

for (const browser of BROWSERS) {
  const folder = `dist/${browser}`;
  rmSync(join(ROOT, folder), { recursive: true, force: true });
  for (const [name, contents] of files) write(`${folder}/${name}`, contents);
  write(`${folder}/manifest.json`, JSON.stringify(manifest(browser, built), null, 2));
}
