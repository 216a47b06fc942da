// Tells a dead site from a dead network without calling any third party: the witnesses are the
// last few sites that answered Amble. `navigator.onLine` is true on a network that reaches nothing.
import { stored } from "../../shared/stored";

const MAX_WITNESSES = 3;
const PROBE_MS = 4000;

const witnesses = stored<string[]>("session", "witnesses", []);

/** A request that tells a site nothing about the user. */
export const ANONYMOUS: RequestInit = {
  credentials: "omit",
  referrerPolicy: "no-referrer",
  cache: "no-store",
  redirect: "manual",
};

/** `unknown` until some site has answered in this browser session. */
export type Network = "up" | "down" | "unknown";

export async function noteAnswer(url: string): Promise<void> {
  const origins = new Set([new URL(url).origin, ...(await witnesses.get())]);
  await witnesses.set([...origins].slice(0, MAX_WITNESSES));
}

export const forgetWitnesses = () => witnesses.set([]);

async function reach(origin: string): Promise<Network> {
  const signal = AbortSignal.timeout(PROBE_MS);
  const { status } = await fetch(origin, { ...ANONYMOUS, method: "HEAD", signal });
  // A proxy that reaches nothing answers for every site with an error of its own.
  if (status >= 502) throw new Error(`Status ${status}`);
  return "up";
}

async function probe(): Promise<Network> {
  const origins = await witnesses.get();
  if (origins.length === 0) return "unknown";
  return Promise.any(origins.map(reach)).catch(() => "down");
}

let probing: Promise<Network> | undefined;

export function checkNetwork(): Promise<Network> {
  probing ??= probe().finally(() => {
    probing = undefined;
  });
  return probing;
}
