import fc from "fast-check";
import { expect, test } from "vitest";
import { isPrivate, mayLead, onSameSite } from "../../extension/src/background/web/addresses";

test.each([
  "localhost",
  "LOCALHOST.:8080",
  "app.localhost",
  "user:secret@localhost",
  "example.org@127.0.0.1",
  "router",
  "printer.local",
  "fritz.box",
  "0x7f.1",
  "2130706433",
  "0.0.0.0",
  "[::1]",
  "[::ffff:192.168.0.1]",
  "[fd00::1]:8080",
  "[fe80::1]",
])("%s is private", (host) => {
  expect(isPrivate(`http://${host}/`)).toBe(true);
});

test.each([
  "example.org/localhost/",
  "example.org/?to=http://127.0.0.1/",
  "example.org/me@localhost/",
  "localhost.example.org",
  "localhost@example.org",
  "10.example.org",
  "127.0.0.1.example.org",
  "[2001:db8::1]",
])("%s is public", (address) => {
  expect(isPrivate(`https://${address}`)).toBe(false);
});

test("an IPv4 address is private exactly within the reserved ranges", () => {
  const inRanges = (a, b) =>
    [0, 10, 127].includes(a) ||
    (a === 100 && b >> 6 === 1) ||
    (a === 169 && b === 254) ||
    (a === 172 && b >> 4 === 1) ||
    (a === 192 && b === 168);
  const byte = fc.integer({ min: 0, max: 255 });
  const first = fc.oneof(byte, fc.constantFrom(100, 169, 172, 192));
  const second = fc.oneof(byte, fc.constantFrom(15, 16, 31, 32, 63, 64, 127, 128, 168, 254));
  const agrees = (a, b, c) => isPrivate(`http://${a}.${b}.${c}.1/`) === inRanges(a, b);
  fc.assert(fc.property(first, second, byte, agrees), { seed: 1, numRuns: 2000 });
});

test("only a private address may lead to a private one, and none off the web", () => {
  expect(mayLead("https://example.org/", "https://example.net/")).toBe(true);
  expect(mayLead("http://nas.local/", "http://10.0.0.2/")).toBe(true);
  expect(mayLead("https://example.org/", "http://10.0.0.2/")).toBe(false);
  expect(mayLead("http://nas.local/", "file:///etc/hosts")).toBe(false);
});

test("a site takes in its subdomains, but not its neighbours", () => {
  expect(onSameSite("http://www.example.org/", "https://blog.example.org/a")).toBe(true);
  expect(onSameSite("https://ann.example.org/", "https://bob.example.org/")).toBe(false);
  expect(onSameSite("https://example.org/", "https://notexample.org/")).toBe(false);
  expect(onSameSite("https://example.org/", "about:blank")).toBe(false);
});
