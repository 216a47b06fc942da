// Fetches one address for the host. Redirects are followed by hand, so that each is checked before
// it is requested. `fetch` hides where a redirect leads, so that is read from `webRequest`.
import { toBase64 } from "../../shared/base64";
import type { Request, Result } from "../../shared/host";
import { asRequested, mayLead, WEB_PAGES } from "./addresses";
import { ANONYMOUS } from "./network";

const MAX_REDIRECTS = 10;

export type Order = Result<"due_fetches">["fetches"][number];
export type Outcome = Omit<Request<"fetched">, "fetch">;

/** Where the request in flight for each address was sent on to. */
const redirects = new EventTarget();

export function watchRedirects(): void {
  const ours = { urls: WEB_PAGES, tabId: chrome.tabs.TAB_ID_NONE };
  const announce = (from: string, to: string | undefined) =>
    redirects.dispatchEvent(new CustomEvent(from, { detail: to }));

  chrome.webRequest.onHeadersReceived.addListener(
    ({ url, responseHeaders }) => {
      const location = responseHeaders?.find(({ name }) => name.toLowerCase() === "location");
      if (location) announce(url, location.value);
      return undefined;
    },
    ours,
    ["responseHeaders"],
  );
  // The browser's own upgrade to https has no headers.
  chrome.webRequest.onBeforeRedirect.addListener(
    ({ url, redirectUrl }) => announce(url, redirectUrl),
    ours,
  );
}

function redirectFrom(url: string, signal: AbortSignal): Promise<string> {
  return new Promise((resolve) => {
    const relay = (event: Event) => resolve((event as CustomEvent<string>).detail);
    redirects.addEventListener(url, relay, { once: true, signal });
    signal.addEventListener("abort", () => resolve(""));
  });
}

async function follow(order: Order, signal: AbortSignal): Promise<Response> {
  let url = asRequested(order.url);
  for (let hop = 0; hop <= MAX_REDIRECTS; hop++) {
    const redirect = redirectFrom(url, signal);
    const response = await fetch(url, { ...ANONYMOUS, headers: order.headers, signal });
    if (response.type !== "opaqueredirect") return response;
    const target = new URL(await redirect, url).href;
    if (!mayLead(url, target)) throw new Error("Redirect refused");
    url = asRequested(target);
  }
  throw new Error("Too many redirects");
}

/** Counts bytes after decompression, and stops reading at the cap. Gives null past it. */
async function readUpTo(maxBytes: number, response: Response): Promise<Blob | null> {
  const reader = response.body?.getReader();
  const chunks: BlobPart[] = [];
  for (let bytes = 0; bytes <= maxBytes; ) {
    const chunk = (await reader?.read())?.value;
    if (!chunk) return new Blob(chunks);
    chunks.push(chunk);
    bytes += chunk.length;
  }
  return null;
}

export async function download(order: Order): Promise<Outcome> {
  const finished = new AbortController();
  const timeout = AbortSignal.timeout(order.timeout_ms);
  try {
    const response = await follow(order, AbortSignal.any([finished.signal, timeout]));
    const body = await readUpTo(order.max_bytes, response);
    if (!body) return { failure: "too_large" };
    const { url, status, headers } = response;
    const data = await toBase64(body);
    return { response: { url, status, headers: Object.fromEntries(headers), data } };
  } catch {
    return { failure: timeout.aborted ? "timeout" : "network" };
  } finally {
    finished.abort();
  }
}
