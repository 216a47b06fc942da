// What the user can say about the page in a tab. Saying the same thing twice changes nothing.
import type { TabState } from "../shared/commands";
import { ask, HostError } from "../shared/host";
import { t } from "../shared/i18n";
import type { Walk } from "./walk/state";

function required<T>(value: T | null | undefined, whyNot: string): T {
  if (!value) throw new HostError("not_here", whyNot);
  return value;
}

const webPage = ({ page }: TabState) => required(page, t("noticeNoPage"));

async function approve(state: TabState, walk: Walk) {
  const { url, title, approved_view } = webPage(state);
  if (approved_view !== null) return;
  walk.approval = await ask("approve", { url, title, view: state.shown?.view });
}

async function undo(state: TabState, walk: Walk) {
  // Away from an approved page, Undo takes back the latest approval.
  const view = state.page?.approved_view ?? walk.approval?.view;
  if (view === undefined) return;
  await ask("unapprove", { view });
  walk.approval = null;
}

const less = (on: boolean) => (state: TabState) =>
  ask("less", { view: required(state.shown, t("noticeNotPicked")).view, on });

const block = (on: boolean) => (state: TabState) => ask("block", { site: webPage(state).site, on });

function stay(state: TabState) {
  const category = required(webPage(state).category, t("noticeNoCategory"));
  return ask("configure", { values: { only_category: category } });
}

export const VERDICTS = {
  approve,
  undo,
  less: less(true),
  unless: less(false),
  block: block(true),
  unblock: block(false),
  stay,
  roam: () => ask("configure", { values: { only_category: null } }),
};
