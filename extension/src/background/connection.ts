import { hostName } from "../../identity.json";
import { HostError } from "../shared/host-error";
import { t } from "../shared/i18n";

/** The host refuses more, and past 64 MiB Chromium does not even send. */
const MAX_REQUEST_CHARACTERS = 48 * 2 ** 20;

type Reply =
  | { id: number; ok: true; result: unknown }
  | { id: number | null; ok: false; error: { code: string; message: string } };

/** A reply too large for one frame comes as slices of its JSON text. */
type Frame = Reply | { id: number; part: string; last: boolean };

interface Waiting {
  resolve(result: unknown): void;
  reject(error: Error): void;
  parts: string[];
}

/** One port, hence one host process, with replies matched to requests. */
export class Connection {
  readonly #port = chrome.runtime.connectNative(hostName);
  readonly #waiting = new Map<number, Waiting>();
  #lastId = 0;
  #watchdog: ReturnType<typeof setTimeout> | undefined;

  /**
   * A host that owes a reply and stays silent for `patienceMs` is given up as hung. `onLost` gets
   * the browser's account of why the port closed, and gives the error to raise.
   */
  constructor(
    private readonly patienceMs: number,
    private readonly onLost: (detail: string) => Error,
  ) {
    this.#port.onMessage.addListener((frame: Frame) => this.#receive(frame));
    this.#port.onDisconnect.addListener((port) => {
      // Firefox puts the cause on the port.
      const cause = (port as { error?: Error }).error ?? chrome.runtime.lastError;
      this.#rejectAll(onLost(cause?.message ?? ""));
    });
  }

  get idle(): boolean {
    return this.#waiting.size === 0;
  }

  send(type: string, fields: object): Promise<unknown> {
    return new Promise((resolve, reject) => {
      if ("data" in fields && String(fields.data).length > MAX_REQUEST_CHARACTERS) {
        throw new HostError("too_large", t("noticeFileTooLarge"));
      }
      const id = ++this.#lastId;
      this.#port.postMessage({ ...fields, id, type, at: Date.now() });
      this.#waiting.set(id, { resolve, reject, parts: [] });
      if (this.#waiting.size === 1) this.#restartWatchdog();
    });
  }

  /** Ends the host process. Whatever still waits gets `error`. */
  close(error: Error = new HostError("unavailable", "The port was closed")): void {
    this.#port.disconnect();
    this.#rejectAll(error);
  }

  #receive(frame: Frame): void {
    // A request that the host could not parse is refused without its id, but in its turn.
    const [oldest = 0] = this.#waiting.keys();
    const id = frame.id ?? oldest;
    const waiting = this.#waiting.get(id);
    if (!waiting) return;
    if ("part" in frame) {
      waiting.parts.push(frame.part);
      if (frame.last) this.#receive(JSON.parse(waiting.parts.join("")));
      return;
    }
    this.#waiting.delete(id);
    this.#restartWatchdog();
    if (frame.ok) waiting.resolve(frame.result);
    else waiting.reject(new HostError(frame.error.code, frame.error.message));
  }

  #rejectAll(error: Error): void {
    for (const { reject } of this.#waiting.values()) reject(error);
    this.#waiting.clear();
    this.#restartWatchdog();
  }

  #restartWatchdog(): void {
    clearTimeout(this.#watchdog);
    if (!this.idle) this.#watchdog = setTimeout(() => this.close(this.onLost("")), this.patienceMs);
  }
}
