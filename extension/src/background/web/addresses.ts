export const WEB_PAGES = ["http://*/*", "https://*/*"];

export const isWebPage = (url: string | undefined): url is string => /^https?:\/\//.test(url ?? "");

/** An address as the browser requests it. */
export function asRequested(url: string): string {
  const parsed = new URL(url);
  parsed.hash = "";
  return parsed.href;
}

/** Whether two pages have one host, or one's host is under the other's. */
export function onSameSite(one: string, other: string): boolean {
  if (!isWebPage(one) || !isWebPage(other)) return false;
  const dotted = (url: string) => `.${new URL(url).hostname.replace(/^www\./, "")}`;
  return dotted(one).endsWith(dotted(other)) || dotted(other).endsWith(dotted(one));
}

/**
 * Addresses on this computer or its local network, as browsers normalise them. Several short
 * patterns, since Chromium limits the size of each one in a blocking rule.
 */
export const PRIVATE_PATTERNS = [
  String.raw`[\w-]+\.?`,
  String.raw`[^/]*\.(localhost|localdomain|local|lan)\.?`,
  String.raw`[^/]*\.(home|corp|internal|intranet|arpa)\.?`,
  String.raw`fritz\.box\.?`,
  String.raw`(0|10|127)\.[\d.]+`,
  String.raw`(169\.254|192\.168|172\.(1[6-9]|2\d|3[01]))\.[\d.]+`,
  String.raw`100\.(6[4-9]|[7-9]\d|1[01]\d|12[0-7])\.[\d.]+`,
  String.raw`\[[^23][^/]*`,
].map((host) => String.raw`^https?://([^/]*@)?${host}(:\d+)?/`);

const PRIVATE = new RegExp(PRIVATE_PATTERNS.join("|"));

export const isPrivate = (url: string) => PRIVATE.test(new URL(url).href);

/** A stranger's address never leads off the web, nor into the user's own network. */
export const mayLead = (from: string, to: string) =>
  isWebPage(to) && (isPrivate(from) || !isPrivate(to));
