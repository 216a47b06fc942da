import type { Result } from "../../../shared/host";
import { t } from "../../../shared/i18n";
import { change } from "../../answers";
import { Button } from "../../components/button";
import { PageLink } from "../../components/page-link";
import { toast } from "../../components/toast";
import { categoryName, formatChance } from "../../format";
import { askForCategory } from "./site-dialogs";

type Site = Result<"sites">["sites"][number];

const HEALTH = {
  unchecked: ["plain", t("healthUnchecked")],
  ok: ["good", t("healthOk")],
  failing: ["warm", t("healthFailing")],
  resting: ["bad", t("healthResting")],
};

async function setBlocked(site: string, on: boolean) {
  await change("block", { site, on });
  const text = on ? t("blocked", { site }) : t("unblocked", { site });
  toast(text, () => change("block", { site, on: !on }));
}

export function SiteTable({ sites }: { sites: Site[] }) {
  return (
    <table>
      <thead>
        <tr>
          <th>{t("site")}</th>
          <th class="column-medium if-roomy">{t("health")}</th>
          <th class="column-small number">{t("chance")}</th>
          <th class="column-small">
            <span class="unseen">{t("actions")}</span>
          </th>
        </tr>
      </thead>
      <tbody>
        {sites.map((site) => (
          <Row key={site.site} {...site} />
        ))}
      </tbody>
    </table>
  );
}

function Row({
  site,
  url,
  title,
  category,
  probability,
  health,
  has_feed,
  blocked,
  from_friends,
}: Site) {
  const [tone, healthName] = HEALTH[health];
  const about = [
    title && site,
    categoryName(category),
    has_feed && t("hasFeed"),
    from_friends && t("fromFriends"),
  ];
  return (
    <tr>
      <th scope="row">
        <PageLink url={url} title={title || site} />
        <span class="hint clip">{about.filter(Boolean).join(" · ")}</span>
      </th>
      <td class="if-roomy">
        <span class={`badge ${tone}`}>{healthName}</span>
      </td>
      <td class="number">{blocked ? "–" : formatChance(probability)}</td>
      <td class="row-actions">
        {blocked ? (
          <Button
            look="chip"
            label={t("unblockOf", { site })}
            onClick={() => setBlocked(site, false)}
          >
            {t("unblock")}
          </Button>
        ) : (
          <>
            <Button
              look="quiet"
              icon="folder"
              label={t("moveOf", { site })}
              onClick={() => askForCategory(site, category)}
            />
            <Button
              look="quiet"
              icon="block"
              label={t("blockOf", { site })}
              onClick={() => setBlocked(site, true)}
            />
          </>
        )}
      </td>
    </tr>
  );
}
