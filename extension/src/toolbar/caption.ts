import type { Command } from "../shared/commands";
import { t } from "../shared/i18n";
import type { ToolbarView } from "../shared/toolbar";
import { describeApproval, describePick } from "../ui/captions";

/** The toolbar's one line, and the command that undoes what it reports. */
export function captionFor(view: ToolbarView): { text: string; undo?: Command } {
  const { notice, blocked, site = "", approved, approval, category, onlyCategory } = view;
  if (notice) return { text: notice };
  if (blocked) return { text: t("toolbarBlocked", { site }), undo: "unblock" };
  if (approved)
    return { text: approval ? describeApproval(approval) : t("popupKept"), undo: "undo" };
  if (view.less) return { text: t("toolbarLess"), undo: "unless" };
  const staying = category && category === onlyCategory;
  return {
    text: describePick(staying ? t("toolbarStaying", { category }) : category, view.reason),
  };
}
