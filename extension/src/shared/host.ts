import type { Messages } from "../generated/messages";
import { backgroundCall } from "./calls";
import { t } from "./i18n";
import { stored } from "./stored";

export { HostError } from "./host-error";

export type MessageType = keyof Messages;
export type Request<Type extends MessageType> = Messages[Type]["request"];
export type Result<Type extends MessageType> = Messages[Type]["result"];

/** The fields may be left out where none is required. */
type Fields<Type extends MessageType> =
  Partial<Request<Type>> extends Request<Type> ? [fields?: Request<Type>] : [fields: Request<Type>];

export const sendToHost = backgroundCall<[type: MessageType, fields: object], unknown>("host");

/**
 * Sends one message of schema/messages to the host, from the background or one of our own pages.
 * Rejects with a `HostError`. Long work takes the second port by itself.
 */
export function ask<Type extends MessageType>(type: Type, ...[fields]: Fields<Type>) {
  return sendToHost(type, fields ?? {}) as Promise<Result<Type>>;
}

export type HostProblem = "missing" | "host_outdated" | "extension_outdated" | "stopped";

export type HostStatus =
  | { state: "connecting" }
  | { state: "ready"; version: string }
  /** `detail` is the browser's or the host's own account, and may be empty. */
  | { state: HostProblem; detail: string };

export const hostStatus = stored<HostStatus>("session", "hostStatus", { state: "connecting" });

/** What is wrong and how to fix it, in plain words. */
export const describeProblem = (problem: HostProblem) => t(`hostProblem_${problem}`);

/** Tries the host again now, without waiting out the back-off. */
export const reconnect = backgroundCall<[], void>("reconnect");
