import { expect, test } from "vitest";
import { newUser } from "../support/new-user.js";

test("the overview counts each category's recent pages and approvals", async () => {
  const user = newUser();
  await user.importSites(20, 2);
  await user.ask("configure", { values: { only_category: "c1" } });
  await user.ask("next");
  await user.ask("next");
  await user.ask("approve", { url: (await user.ask("next")).url });
  expect((await user.ask("overview")).categories).toMatchObject([
    { name: "c1", pages: 3, approvals: 1 },
    { name: "c0", pages: 0, approvals: 0 },
  ]);
});
