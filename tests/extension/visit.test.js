import { expect, test } from "vitest";
import { addRedirect, advance, covers, newVisit } from "../../extension/src/background/walk/visit";

const [MOVED, LANDED] = ["https://moved.test/", "https://landed.test/"];

test.each([
  [MOVED, LANDED],
  [LANDED, MOVED],
])("a script's redirect counts when %s is reported first, and before the server's", (...urls) => {
  const visit = newVisit({ url: "https://old.test/" });
  visit.reports.committed = ["about:blank", ...urls];
  advance(visit);
  expect(visit.progress).toBe("asked");

  addRedirect(visit, MOVED);
  advance(visit);
  expect(visit.progress).toBe("arrived");
  expect(covers(visit, `${LANDED}deeper`)).toBe(true);
});
