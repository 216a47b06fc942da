// What a test browser has sensed, as the host and the outbox hold it.

/** A site's pages, in order of address, as `{ url, title, events }`. Reading is left out. */
export async function sensedPages(browser, url) {
  const { pages } = await browser.ask("site_trust", { url });
  const acts = (events) => Object.entries(events).filter(([kind, n]) => kind !== "read" && n > 0);
  return pages
    .map(({ url, title, events }) => ({ url, title, events: Object.fromEntries(acts(events)) }))
    .filter(({ events }) => Object.keys(events).length > 0)
    .sort((a, b) => a.url.localeCompare(b.url));
}

/** The counts of one page's events by kind. */
export async function sensedOn(browser, url) {
  return (await sensedPages(browser, url)).find((page) => page.url === url)?.events ?? {};
}

export async function sensedSites(browser) {
  const { sites } = await browser.ask("trust", { sort: "site", limit: 500 });
  return sites.map(({ site }) => site);
}

export async function readMs(browser, url) {
  return (await browser.ask("site_trust", { url })).trust.read_ms;
}

export function outboxOf(browser) {
  return browser.evaluate(async () => {
    const result = (request) =>
      new Promise((resolve) => request.addEventListener("success", () => resolve(request.result)));
    const database = await result(indexedDB.open("outbox"));
    const events = await result(database.transaction("events").objectStore("events").getAll());
    database.close();
    return events;
  });
}

/** Whether pages that load from now on get the content script. */
export async function isSensingRegistered(browser) {
  const registered = () => chrome.scripting.getRegisteredContentScripts({ ids: ["sensing"] });
  return (await browser.evaluate(registered)).length > 0;
}

/** The answer of the content script in the tab at this address; nothing where it has none. */
export function probe(browser, url) {
  return browser.evaluate(async (url) => {
    const tab = (await chrome.tabs.query({})).findLast((tab) => tab.url === url);
    const asked = chrome.tabs.sendMessage(tab.id, { sensing: { type: "probe" } }, { frameId: 0 });
    return asked.catch(() => undefined);
  }, url);
}
