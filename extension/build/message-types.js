import { compile } from "json-schema-to-typescript";
import { list, readJson } from "./files.js";

const SCHEMAS = "../schema/messages";

const closedObject = (properties) => ({
  type: "object",
  additionalProperties: false,
  required: Object.keys(properties),
  properties,
});

/** TypeScript for the protocol: `Messages[type]["request" | "result"]`, and each of the `$defs`. */
export function messageTypes() {
  const messages = {};
  const $defs = {};
  for (const file of list(SCHEMAS)) {
    const schema = readJson(`${SCHEMAS}/${file}`);
    Object.assign($defs, schema.$defs);
    for (const [type, { description, request, result }] of Object.entries(schema.messages)) {
      messages[type] = { description, ...closedObject({ request, result }) };
    }
  }
  return compile({ ...closedObject(messages), $defs }, "Messages", {
    bannerComment: "",
    format: false,
    ignoreMinAndMaxItems: true,
  });
}
