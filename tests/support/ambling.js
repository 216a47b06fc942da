// Small scenes that the host's tests share.
import { randomUUID } from "node:crypto";
import { DAY, SECOND } from "./host.js";

export function next(user) {
  user.now += 5 * SECOND;
  return user.ask("next");
}

/** On a new day, presses Next until `likes` holds for a page, and approves that page. */
export async function search(user, likes) {
  user.now += DAY;
  for (;;) {
    const page = await next(user);
    if (likes(page)) return { page, approval: await user.ask("approve", { url: page.url }) };
  }
}

export async function teach(user, category, searches) {
  for (let i = 0; i < searches; i++) await search(user, (page) => page.category === category);
}

export const event = (user, kind, url, fields) => ({
  id: randomUUID(),
  at: user.now,
  kind,
  url,
  ...fields,
});

export const send = (user, ...events) => user.ask("events", { events });

export const configure = (user, values) => user.ask("configure", { values });

export const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

/** A seeded stand-in for Math.random. */
export function seededRandom(seed) {
  let state = seed;
  return () => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return state / 2 ** 32;
  };
}
