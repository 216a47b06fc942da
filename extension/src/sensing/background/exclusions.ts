// The host's rules for patterns and for forgetting, which the outbox must follow while it is away.
import type { Request } from "../../shared/host";
import { cleanPage, siteOf, webAddress } from "./address";

/** What the extension holds about a page. */
export interface Held {
  url: string;
  at: number;
}

function matchesWildcards(pattern: string, text: string): boolean {
  const [first = "", ...pieces] = pattern.split("*");
  const last = pieces.pop();
  if (last === undefined) return pattern === text;
  if (!text.startsWith(first)) return false;
  let from = first.length;
  for (const piece of pieces) {
    const found = text.indexOf(piece, from);
    if (found < 0) return false;
    from = found + piece.length;
  }
  return text.slice(from).endsWith(last);
}

/** A pattern is a site with its subdomains, then perhaps the start of a path. `*` is any text. */
export function isExcluded(address: string, patterns: string[]): boolean {
  const url = webAddress(address);
  if (!url) return false;
  const [site, path] = [siteOf(url), url.pathname.toLowerCase()];
  return patterns.some((pattern) => {
    const host = pattern.replace(/\/.*/s, "");
    return (
      (matchesWildcards(host, site) || matchesWildcards(`*.${host}`, site)) &&
      matchesWildcards(`${pattern.slice(host.length)}*`, path)
    );
  });
}

/** A person may leave out the scheme. */
const typedAddress = (text: string) => (text.includes("://") ? text : `https://${text.trim()}`);
const cleanAddress = (url: string) => cleanPage({ url, title: "" })?.url;

export function isForgotten({ url, at }: Held, what: Request<"forget">): boolean {
  if (what.url !== undefined) return cleanAddress(url) === cleanAddress(typedAddress(what.url));
  if (what.site !== undefined) {
    const [held, named] = [webAddress(url), webAddress(typedAddress(what.site))];
    return held !== undefined && named !== undefined && siteOf(held) === siteOf(named);
  }
  if (what.from === undefined && what.to === undefined) return what.everything === true;
  return at >= (what.from ?? at) && at <= (what.to ?? at);
}
