// A second port, hence a second host process, so that Next never queues behind long work.
import { describeProblem, HostError } from "../shared/host";
import { Connection } from "./connection";

const PATIENCE_MS = 600_000;
const IDLE_MS = 10_000;

let connection: Connection | undefined;
let closing: ReturnType<typeof setTimeout> | undefined;

function closeIfIdle() {
  if (!connection?.idle) return;
  connection.close();
  connection = undefined;
}

export async function sendLongWork(type: string, fields: object): Promise<unknown> {
  connection ??= new Connection(PATIENCE_MS, () => {
    connection = undefined;
    return new HostError("unavailable", describeProblem("stopped"));
  });
  try {
    return await connection.send(type, fields);
  } finally {
    clearTimeout(closing);
    closing = setTimeout(closeIfIdle, IDLE_MS);
  }
}
