import { type MessageType, reconnect, sendToHost } from "../shared/host";
import { wellFormed } from "../shared/text";
import { mainPort, retryNow } from "./main-port";
import { sendLongWork } from "./work-port";

const LONG_WORK = new Set<MessageType>([
  "add_starter",
  "backup",
  "circle_create",
  "circle_join",
  "circle_leave",
  "circle_mute",
  "circle_rekey",
  "circle_shared",
  "circle_sync",
  "due_fetches",
  "export",
  "fetched",
  "forget",
  "import",
  "import_learned",
  "maintain",
  "preview_import",
  "remove_source",
  "restore",
]);

type Observer = (result: unknown) => unknown;
const observers = new Map<MessageType, Observer[]>();

/** Runs `observer` when a message of these types has succeeded, before its sender hears of it. */
export function afterMessage(types: MessageType[], observer: Observer): void {
  for (const type of types) observers.set(type, [...(observers.get(type) ?? []), observer]);
}

const preparations = new Map<MessageType, (fields: object) => Promise<unknown>>();

/** Runs `prepare` before each message of this type, even when the host is away. */
export function beforeMessage(type: MessageType, prepare: (fields: object) => Promise<unknown>) {
  preparations.set(type, prepare);
}

async function send(type: MessageType, given: object): Promise<unknown> {
  const fields =
    "title" in given ? { ...given, title: wellFormed(String(given.title ?? "")) } : given;
  await preparations.get(type)?.(fields).catch(console.error);
  // Long work waits for the main port too, whose greeting shows that the versions match.
  const port = await mainPort();
  const result = await (LONG_WORK.has(type) ? sendLongWork(type, fields) : port.send(type, fields));
  await Promise.allSettled(observers.get(type)?.map((observer) => observer(result)) ?? []);
  return result;
}

export function startHost(): void {
  sendToHost.serve(send);
  reconnect.serve(retryNow);
  void retryNow();
}
