// The port that stays open. It carries everything quick, and its health is the host's status.
import {
  describeProblem,
  HostError,
  type HostProblem,
  hostStatus,
  type Result,
} from "../shared/host";
import { Connection } from "./connection";

const PROTOCOL = 1;
const PATIENCE_MS = 60_000;
const FIRST_RETRY_MS = 500;
const LAST_RETRY_MS = 60_000;
/** A host that has run this long was not in a crash loop, so the back-off starts afresh. */
const STEADY_MS = 10_000;
/** How Chromium and Firefox say that no host is registered for us, or that its file is gone. */
const MISSING = /not found|forbidden|no such native application|does not exist|not executable/i;

/** The connection, or the last failure while the back-off runs. */
let current: Promise<Connection> | undefined;
let retry: ReturnType<typeof setTimeout> | undefined;
let retryMs = FIRST_RETRY_MS;

function fail(problem: HostProblem, detail: string): HostError {
  const error = new HostError("unavailable", describeProblem(problem));
  current = Promise.reject(error);
  current.catch(() => {});
  void hostStatus.set({ state: problem, detail });
  clearTimeout(retry);
  retry = setTimeout(tryAgain, retryMs);
  retryMs = Math.min(2 * retryMs, LAST_RETRY_MS);
  return error;
}

async function connect(): Promise<Connection> {
  const startedAt = Date.now();
  const connection = new Connection(PATIENCE_MS, (detail) => {
    if (Date.now() - startedAt > STEADY_MS) retryMs = FIRST_RETRY_MS;
    return fail(MISSING.test(detail) ? "missing" : "stopped", detail);
  });
  const refuse = (problem: HostProblem, detail: string): never => {
    connection.close();
    throw fail(problem, detail);
  };

  const hello = (await connection.send("hello", {}).catch((error) => {
    if (error.code === "unavailable") throw error;
    refuse(error.code === "store_newer" ? "host_outdated" : "stopped", error.message);
  })) as Result<"hello">;
  if (hello.protocol !== PROTOCOL) {
    refuse(hello.protocol > PROTOCOL ? "extension_outdated" : "host_outdated", hello.version);
  }
  void hostStatus.set({ state: "ready", version: hello.version });
  return connection;
}

/** The open connection. Rejects at once during a back-off, so that no caller can cause a storm. */
export function mainPort(): Promise<Connection> {
  current ??= connect();
  return current;
}

async function tryAgain(): Promise<void> {
  if (retry !== undefined) {
    clearTimeout(retry);
    retry = undefined;
    current = undefined;
  }
  await mainPort().catch(() => {});
}

/** Starts any back-off afresh, for when the user is waiting. Settles once the attempt has. */
export function retryNow(): Promise<void> {
  retryMs = FIRST_RETRY_MS;
  return tryAgain();
}
