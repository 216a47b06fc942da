// The host cleans and filters addresses too, but the outbox is on disk and comes first.
import keptParameters from "../../../../schema/kept-parameters.json";
import { wellFormed } from "../../shared/text";
import type { Page } from "../signals";

const MAX_URL_LENGTH = 8192;
const MAX_TITLE_LENGTH = 500;

export function webAddress(text: string): URL | undefined {
  const url = URL.canParse(text) ? new URL(text) : undefined;
  return url && /^https?:$/.test(url.protocol) ? url : undefined;
}

export const siteOf = (url: URL) => url.hostname.replace(/^www\.|\.$/g, "");

/** What may be kept of a page; nothing unless it is a web page. */
export function cleanPage(page: Page): Page | undefined {
  const url = webAddress(page.url);
  if (!url) return undefined;
  const parameters = url.search.slice(1).split("&").filter(Boolean);
  const kept = parameters.filter((it) => keptParameters.includes(it.replace(/=.*/s, "")));
  url.hostname = url.hostname.replace(/\.$/, "");
  const address = url.origin + url.pathname + (kept.length > 0 ? `?${kept.join("&")}` : "");
  if (address.length > MAX_URL_LENGTH) return undefined;

  // A results page repeats the search in its title, and a tab without a title shows its address.
  const telling = kept.length < parameters.length || /^\S*\/\S*#/.test(page.title);
  const characters = telling ? [] : [...page.title.slice(0, 2 * MAX_TITLE_LENGTH)];
  const title = wellFormed(characters.slice(0, MAX_TITLE_LENGTH).join(""));
  return { url: address, title };
}
