// Plays the browser's part in fetching: leases what is due, and answers from a table.
import { base64 } from "./host.js";

export function rss(links, head = "") {
  const items = links.map((link) => `<item><title>A post</title><link>${link}</link></item>`);
  return `<rss version="2.0"><channel>${head}${items.join("")}</channel></rss>`;
}

export const announcing = (feed) =>
  `<!doctype html><link rel="alternate" type="application/rss+xml" href="${feed}">`;

/**
 * Fetches until nothing is due, and gives the orders. `web` maps an address to its text, or to
 * `{text, status, headers, url}` or `{failure}`. Any other address is not found.
 */
export async function fetchAll(user, web, ambling = true) {
  const orders = [];
  for (;;) {
    const { fetches } = await user.ask("due_fetches", { limit: 4, ambling });
    if (fetches.length === 0) return orders;
    for (const order of fetches) {
      orders.push(order);
      const answer = web[order.url] ?? { status: 404 };
      const {
        failure,
        text = "",
        ...rest
      } = typeof answer === "string" ? { text: answer } : answer;
      const response = { url: order.url, status: 200, headers: {}, data: base64(text), ...rest };
      await user.ask("fetched", { fetch: order.fetch, ...(failure ? { failure } : { response }) });
    }
  }
}

/** The addresses that `fetchAll` asked for. */
export const fetchedUrls = async (...args) => (await fetchAll(...args)).map(({ url }) => url);
