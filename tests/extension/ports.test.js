// The ports' timers, which run too long to watch in a real browser.
import { afterEach, beforeEach, expect, test, vi } from "vitest";

let ports;
/** How each port answers a request; nothing for silence. */
let answer;

function connectNative() {
  const listeners = {};
  const event = (name) => ({
    addListener: (listener) => Object.assign(listeners, { [name]: listener }),
  });
  const port = {
    open: true,
    onMessage: event("message"),
    onDisconnect: event("disconnect"),
    reply: (id, result) => listeners.message({ id, ok: true, result }),
    postMessage: (request) => queueMicrotask(() => answer(request, port)),
    disconnect: () => Object.assign(port, { open: false }),
    die: () => listeners.disconnect(port.disconnect()),
  };
  ports.push(port);
  return port;
}

const greet = ({ id, type }, port) => type === "hello" && port.reply(id, { protocol: 1 });
const openPorts = () => ports.filter(({ open }) => open).length;

beforeEach(() => {
  ports = [];
  vi.useFakeTimers();
  vi.resetModules();
  vi.stubGlobal("chrome", {
    runtime: { connectNative },
    storage: { session: { set: async () => {} } },
    i18n: { getMessage: (key) => key },
  });
});
afterEach(() => vi.useRealTimers());

const load = () => import("../../extension/src/background/main-port");

test.each([
  ["at once", (_, port) => port.die()],
  ["after its greeting", (request, port) => [greet(request, port), setTimeout(port.die, 10)]],
])(
  "a host that keeps dying %s is retried ever more slowly, however often it is asked",
  async (_, how) => {
    answer = how;
    const { mainPort } = await load();
    for (let second = 0; second < 600; second++) {
      mainPort().catch(() => {});
      await vi.advanceTimersByTimeAsync(1000);
    }
    expect(ports.length).toBeGreaterThan(10);
    expect(ports.length).toBeLessThan(20);
  },
);

test("a host that hangs is replaced, and its callers are told", async () => {
  answer = greet;
  const { mainPort } = await load();
  const outcome = (await mainPort()).send("next", {}).catch((error) => error.code);
  await vi.advanceTimersByTimeAsync(61_000);
  expect(await outcome).toBe("unavailable");
  expect(ports.map(({ open }) => open)).toEqual([false, true]);
});

test("the second port stays open during long work, and closes when idle", async () => {
  answer = ({ id, takesMs }, port) => setTimeout(port.reply, takesMs, id, "done");
  const { sendLongWork } = await import("../../extension/src/background/work-port");
  const work = Promise.all([1, 90_000].map((takesMs) => sendLongWork("import", { takesMs })));
  await vi.advanceTimersByTimeAsync(90_000);
  expect(await work).toEqual(["done", "done"]);
  expect(openPorts()).toBe(1);
  await vi.advanceTimersByTimeAsync(10_000);
  expect(openPorts()).toBe(0);
});
