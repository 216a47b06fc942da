import type { Result } from "../../../shared/host";
import { t } from "../../../shared/i18n";
import { change } from "../../answers";
import { Button } from "../../components/button";
import { PageLink } from "../../components/page-link";
import { toast } from "../../components/toast";
import { formatTime } from "../../format";
import { confirmForgetPage } from "../parts/forget";

export type Viewed = Result<"history">["views"][number];

export function HistoryRow({ view, at, url, title, site, category, verdict }: Viewed) {
  const page = title || site;
  async function unapprove() {
    await change("unapprove", { view });
    toast(t("unapproved"), () => change("approve", { url, view, title }));
  }
  return (
    <li>
      <span class="time hint if-roomy">{formatTime(at)}</span>
      <div class="grow">
        <PageLink url={url} title={title} />
        <span class="hint clip">{[site, category].filter(Boolean).join(" · ")}</span>
      </div>
      {verdict === "less" && (
        <Button
          look="quiet"
          icon="less"
          pressed
          label={t("lessOf", { page })}
          onClick={() => change("less", { view, on: false })}
        />
      )}
      {verdict === "approved" && (
        <Button
          look="quiet approve"
          icon="heart"
          pressed
          label={t("approvedOf", { page })}
          onClick={unapprove}
        />
      )}
      <Button
        look="quiet"
        icon="bin"
        label={t("forgetOf", { page })}
        onClick={() => confirmForgetPage(url)}
      />
    </li>
  );
}
