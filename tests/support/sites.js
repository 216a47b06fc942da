// Web sites on loopback. One server answers for every name, such as alpha.localhost.
import { once } from "node:events";
import { createServer } from "node:http";
import { setTimeout as delay } from "node:timers/promises";

export const htmlPage = (title, body = `<h1>${title}</h1>`) =>
  `<!doctype html><html lang="en"><meta charset="utf-8"><title>${title}</title>${body}</html>`;

export const redirectTo = (location) => ({ status: 302, headers: { location } });

/**
 * Starts the server. An address with no route gets a page whose title is its host and path.
 * `delayMs` holds back every response.
 */
export async function serveSites({ delayMs = 0 } = {}) {
  const routes = new Map();
  const requests = [];
  let cutOff = false;

  const server = createServer(async (request, response) => {
    if (cutOff) return request.socket.destroy();
    const url = new URL(request.url, `http://${request.headers.host}`);
    if (url.pathname === "/favicon.ico") return response.writeHead(204).end();
    requests.push({ url: url.href, headers: request.headers });
    if (delayMs) await delay(delayMs);

    const route = routes.get(url.origin + url.pathname) ?? htmlPage(url.hostname + url.pathname);
    const answer = typeof route === "function" ? await route(request, response) : route;
    if (answer === undefined) return;
    const { status = 200, headers, body } = typeof answer === "string" ? { body: answer } : answer;
    response.writeHead(status, { "content-type": "text/html; charset=utf-8", ...headers });
    response.end(body);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = server.address();

  /** A name without a dot goes under localhost. */
  const url = (name, path = "/") =>
    `http://${name.includes(".") ? name : `${name}.localhost`}:${port}${path}`;

  return {
    port,
    url,
    /** Every request so far, as `{ url, headers }`. */
    requests,
    /**
     * Sets what an address answers, and gives the address. `answer` is HTML, or `{ status, headers,
     * body }`, or a function of Node's request and response that gives either or answers by itself.
     */
    route(name, path, answer) {
      routes.set(url(name, path), answer);
      return url(name, path);
    },
    /** While cut off, every connection is dropped, as on a network that reaches nothing. */
    setCutOff(value) {
      cutOff = value;
    },
    close() {
      server.closeAllConnections();
      return new Promise((resolve) => server.close(resolve));
    },
  };
}
