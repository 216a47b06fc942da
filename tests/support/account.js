// A home folder in which `amble install` finds only the browsers that a test puts there.
import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { identity } from "./launch.js";
import { newUser } from "./new-user.js";

const FILE = `${identity.hostName}.json`;

/** Where each browser reads its user's manifest, by its makers' documents. */
export const MANIFESTS = {
  chrome: `.config/google-chrome/NativeMessagingHosts/${FILE}`,
  chromium: `.config/chromium/NativeMessagingHosts/${FILE}`,
  brave: `.config/BraveSoftware/Brave-Browser/NativeMessagingHosts/${FILE}`,
  edge: `.config/microsoft-edge/NativeMessagingHosts/${FILE}`,
  vivaldi: `.config/vivaldi/NativeMessagingHosts/${FILE}`,
  firefox: `.mozilla/native-messaging-hosts/${FILE}`,
  librewolf: `.librewolf/native-messaging-hosts/${FILE}`,
};

/** A User whose PATH is the folder "bin" in their home. */
export function newAccount() {
  const user = newUser();
  const path = (name) => join(user.scratch, "Zoë's home", name);
  user.home = path(".local/share/amble");
  for (const name of ["AMBLE_HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME"]) delete user.env[name];
  Object.assign(user.env, { HOME: path(""), PATH: path("bin") });
  mkdirSync(path("bin"), { recursive: true });

  return Object.assign(user, {
    path,
    /** Writes a file under the home folder, as JSON unless it is text, and gives its path. */
    put(name, content = "", mode = 0o755) {
      mkdirSync(dirname(path(name)), { recursive: true });
      const isText = typeof content === "string" || Buffer.isBuffer(content);
      writeFileSync(path(name), isText ? content : JSON.stringify(content), { mode });
      return path(name);
    },
  });
}
