// A member who is not Amble: writes records from the format as docs/circles.md gives it.
import { generateKeyPairSync, randomBytes, sign } from "node:crypto";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { xchacha20poly1305 } from "@noble/ciphers/chacha";

/** Gives the new member's `shelf`, and `publish(record)`. */
export function outsider({ invite, folder }) {
  const bytes = Buffer.from(invite.replace("amble1-", ""), "hex");
  const [circle, key] = [bytes.subarray(1, 9), bytes.subarray(9, 41)];
  const { publicKey, privateKey } = generateKeyPairSync("ed25519");
  const member = publicKey.export({ format: "der", type: "spki" }).subarray(-32).toString("hex");
  const shelf = join(folder, `amble-${circle.toString("hex")}`, member);
  mkdirSync(shelf);

  function publish(record) {
    const nonce = randomBytes(24);
    const text = Buffer.from(JSON.stringify({ revision: 1, ...record }));
    const cipher = xchacha20poly1305(key, nonce, Buffer.from(member)).encrypt(text);
    const sealed = Buffer.concat([Buffer.from("AMBLE\x01"), nonce, cipher]);
    const signature = sign(null, Buffer.concat([circle, sealed]), privateKey);
    const name = `${record.kind}-${randomBytes(6).toString("hex")}.amble`;
    writeFileSync(join(shelf, name), Buffer.concat([sealed, signature]));
  }
  return { shelf, publish };
}

export const dayRecord = (day, fields) => ({
  kind: "day",
  day,
  searches: [],
  scores: [],
  pages: [],
  ...fields,
});
