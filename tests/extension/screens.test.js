import { expect, test } from "vitest";
import { clicksByDay, firstAndLatest } from "../../extension/src/ui/dashboard/overview/trend.ts";
import { addressOf } from "../../extension/src/ui/dashboard/parts/address.ts";

const daysOf = (...rows) => rows.map(([pages, approvals], day) => ({ day, pages, approvals }));

test("a day without an approval has no figure, but its clicks count in the trend", () => {
  const days = clicksByDay(daysOf([10, 0], [6, 2]));
  expect(days).toMatchObject([
    { clicks: null, trend: null },
    { clicks: 3, trend: 8 },
  ]);
});

test("the trend covers seven days of ambling", () => {
  const trends = clicksByDay(daysOf([72, 1], ...Array(7).fill([2, 1]))).map(({ trend }) => trend);
  expect(trends.slice(-2)).toEqual([12, 2]);
});

test("what was learned on the first day still shows weeks later", () => {
  const days = daysOf([100, 5], ...Array(20).fill([8, 2]));
  expect(firstAndLatest(days)).toEqual({ first: 20, latest: 4 });
});

test("nothing is compared until both stretches have a few approvals", () => {
  expect(firstAndLatest([])).toEqual({ first: null, latest: null });
  expect(firstAndLatest(daysOf([50, 5], [4, 4]))).toEqual({ first: null, latest: 6 });
});

test.each([
  ["example.org", "https://example.org"],
  ["example.org:8080/a", "https://example.org:8080/a"],
  ["HTTP://example.org", "HTTP://example.org"],
  ["javascript:alert(1)", "javascript:alert(1)"],
])("%s goes to the host as %s", (typed, sent) => {
  expect(addressOf(typed)).toBe(sent);
});
