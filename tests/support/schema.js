// Holds real messages and files against schema/.
import { readdirSync, readFileSync } from "node:fs";
import Ajv from "ajv";

const SCHEMA = new URL("../../schema/", import.meta.url);
const ajv = new Ajv({ strict: false });
const read = (path) => JSON.parse(readFileSync(new URL(path, SCHEMA), "utf8"));

const documentOf = new Map();
for (const file of readdirSync(new URL("messages", SCHEMA))) {
  const document = read(`messages/${file}`);
  ajv.addSchema(document, file);
  for (const type of Object.keys(document.messages)) documentOf.set(type, file);
}
ajv.addSchema(read("exports.json"), "exports.json");
ajv.addSchema(read("circle-record.json"), "circle-record.json");

export const MESSAGE_TYPES = [...documentOf.keys()];

function check(reference, value) {
  const validate = ajv.getSchema(reference);
  if (!validate(value)) throw new Error(`${reference}: ${ajv.errorsText(validate.errors)}`);
  return value;
}

/** `part` is "request" or "result". */
export const checkMessage = (type, part, value) =>
  check(`${documentOf.get(type)}#/messages/${type}/${part}`, value);

export const checkExport = (file) => check(`exports.json#/$defs/${file.amble_export}`, file);

export const checkRecord = (record) => check("circle-record.json", record);
