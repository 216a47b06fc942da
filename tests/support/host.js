// Drives the built program from outside, as a browser and a shell user do.
import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { checkMessage } from "./schema.js";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
export const PROGRAM = resolve(process.env.AMBLE_PROGRAM ?? join(ROOT, "build/amble"));

export const SECOND = 1000;
export const MINUTE = 60 * SECOND;
export const DAY = 24 * 60 * MINUTE;
export const START = Date.UTC(2027, 0, 4, 10);

const LARGEST_REPLY = 2 ** 20;

export const siteName = (number) => `s${number}.test`;
export const siteUrl = (number) => `https://${siteName(number)}/`;
export const base64 = (content) => Buffer.from(content).toString("base64");

export function frame(body) {
  const bytes = Buffer.from(body);
  return Buffer.concat([Buffer.from(Uint32Array.of(bytes.length).buffer), bytes]);
}

/** One native messaging connection. It reads the time from `user.now`. */
export class Port {
  #unread = Buffer.alloc(0);
  #parts = [];
  #waiting = [];
  #lastId = 0;

  constructor(user, [program, ...args]) {
    this.user = user;
    this.process = spawn(program, args, { env: user.env, stdio: ["pipe", "pipe", "inherit"] });
    this.process.stdin.on("error", () => {});
    this.process.stdout.on("data", (bytes) => this.#receive(bytes));
    this.closed = once(this.process, "close").then(([status]) => {
      for (const { reject } of this.#waiting.splice(0)) reject(new Error("The host has gone"));
      return status;
    });
  }

  #receive(bytes) {
    this.#unread = Buffer.concat([this.#unread, bytes]);
    while (this.#unread.length >= 4) {
      const end = 4 + this.#unread.readUInt32LE();
      if (end - 4 > LARGEST_REPLY) throw new Error("A browser would refuse a reply this large");
      if (this.#unread.length < end) return;
      const reply = JSON.parse(this.#unread.subarray(4, end));
      this.#unread = this.#unread.subarray(end);
      if (!("part" in reply)) this.#waiting.shift().resolve(reply);
      else if (this.#parts.push(reply.part) && reply.last) {
        this.#waiting.shift().resolve(JSON.parse(this.#parts.splice(0).join("")));
      }
    }
  }

  /** Writes raw bytes and gives the next whole reply. */
  sendBytes(bytes) {
    this.process.stdin.write(bytes);
    return new Promise((resolve, reject) => this.#waiting.push({ resolve, reject }));
  }

  /** Gives the whole reply, unchecked. */
  send(type, fields = {}) {
    const message = { id: ++this.#lastId, type, at: this.user.now, ...fields };
    return this.sendBytes(frame(JSON.stringify(message)));
  }

  /** Gives the result, held against the schema. A refusal throws an error with its `code`. */
  async ask(type, fields = {}) {
    const reply = await this.send(type, fields);
    if (!reply.ok) throw Object.assign(new Error(reply.error.message), { code: reply.error.code });
    checkMessage(type, "request", fields);
    return checkMessage(type, "result", reply.result);
  }

  close() {
    this.process.stdin.end();
    return this.closed;
  }

  kill() {
    this.process.kill("SIGKILL");
    return this.closed;
  }
}

/** The program with a data folder and a clock of its own. */
export class User {
  now = START;
  #ports = [];
  #shared;

  constructor(env = {}) {
    this.scratch = mkdtempSync(join(tmpdir(), "amble-"));
    this.home = join(this.scratch, "data");
    const aborts = { ASAN_OPTIONS: "abort_on_error=1", UBSAN_OPTIONS: "abort_on_error=1" };
    this.env = { ...process.env, ...aborts, AMBLE_HOME: this.home, ...env };
  }

  connect(seed = this.#ports.length + 1, command = [PROGRAM, "host", "--seed", String(seed)]) {
    this.#ports.push(new Port(this, command));
    return this.#ports.at(-1);
  }

  /** Asks through a port that opens on first use and lasts until `disconnect`. */
  ask(type, fields) {
    this.#shared ??= this.connect();
    return this.#shared.ask(type, fields);
  }

  async disconnect() {
    this.#shared = undefined;
    await Promise.all(this.#ports.map((port) => port.close()));
  }

  /** Gives `{status, stdout, stderr}`, whatever the status. */
  attempt(args, input = "") {
    const options = { env: { ...this.env, AMBLE_NOW: String(this.now) }, maxBuffer: 2 ** 30 };
    return new Promise((resolve) => {
      const child = execFile(PROGRAM, args, options, (error, stdout, stderr) =>
        resolve({ status: error ? (error.code ?? error.signal) : 0, stdout, stderr }),
      );
      child.stdin.on("error", () => {}).end(input);
    });
  }

  /** Gives standard output, or throws standard error. */
  async run(...args) {
    const { status, stdout, stderr } = await this.attempt(args);
    if (status !== 0) throw new Error(`amble ${args[0]} ended with ${status}: ${stderr}`);
    return stdout;
  }

  async json(...args) {
    return JSON.parse(await this.run(...args, "--json"));
  }

  /** Writes a file outside the data folder and gives its path. */
  file(name, content) {
    const path = join(this.scratch, name);
    writeFileSync(path, content);
    return path;
  }

  /** Adds sites 0 to count - 1, dealt round the categories c0, c1 and so on. */
  importSites(count, categories = 1, ...flags) {
    const rows = Array.from({ length: count }, (_, i) => `${siteUrl(i)},c${i % categories}\n`);
    return this.run("import", ...flags, this.file("sites.csv", `url,category\n${rows.join("")}`));
  }

  /** The exported strategy, as an object from site to probability. */
  async strategy() {
    const { strategy } = await this.json("export");
    return Object.fromEntries(strategy.map((row) => [row.site, row.probability]));
  }

  /** The files of the data folder whose bytes hold `text`. */
  filesHolding(text, folder = this.home) {
    return readdirSync(folder).flatMap((name) => {
      const path = join(folder, name);
      if (statSync(path).isDirectory()) return this.filesHolding(text, path);
      return readFileSync(path).includes(text) ? [path] : [];
    });
  }

  /** Throws if a host did not end cleanly, which is how a sanitizer's report fails a test. */
  async dispose() {
    await this.disconnect();
    rmSync(this.scratch, { recursive: true, force: true });
    const aborted = this.#ports.find(
      (port) => ![null, "SIGKILL"].includes(port.process.signalCode),
    );
    if (aborted) throw new Error(`A host died of ${aborted.process.signalCode}`);
  }
}
