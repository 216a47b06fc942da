// The lines that the popup and the floating toolbar both show about a page.
import type { Page } from "../generated/messages";
import type { Result } from "../shared/host";
import { t } from "../shared/i18n";
import { formatChance } from "./format";

export function describePick(category?: string, reason?: Page["reason"]): string {
  return [category, reason && t(`pickReason_${reason}`)].filter(Boolean).join(" · ");
}

export function describeApproval({ added, before, after }: Result<"approve">): string {
  if (added) return t("popupAdded");
  // A site that was being tried out can lose its turn to the next unknown one, however liked.
  if (after < before || formatChance(before) === formatChance(after)) return t("popupKept");
  return t("popupMoved", { before: formatChance(before), after: formatChance(after) });
}
