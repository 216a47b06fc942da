import type { Movement } from "../../../generated/messages";
import type { Result } from "../../../shared/host";
import { t } from "../../../shared/i18n";
import { Card } from "../../components/card";
import { categoryName, formatChance } from "../../format";
import { linkTo } from "../route";

const SHOWN = 5;

export function Movers({ rising, falling }: Result<"overview">) {
  return (
    <div class="columns wide">
      <Sites title={t("rising")} sites={rising} tone="good" />
      <Sites title={t("falling")} sites={falling} tone="warm" />
    </div>
  );
}

function Sites({ title, sites, tone }: { title: string; sites: Movement[]; tone: string }) {
  const moved = sites
    .filter(({ probability, before }) => formatChance(probability) !== formatChance(before))
    .slice(0, SHOWN);
  return (
    <Card title={title}>
      {moved.length === 0 && <p class="hint">{t("moversEmpty")}</p>}
      <ul class="items movers">
        {moved.map(({ site, category, probability, before }) => (
          <li key={site}>
            <div class="grow">
              <a class="page-link clip" href={linkTo("catalog", { query: site })}>
                {site}
              </a>
              <span class="hint clip">{categoryName(category)}</span>
            </div>
            <div class="number">
              <span class={`badge ${tone}`}>{formatChance(probability)}</span>
              <span class="hint clip">{t("moverBefore", { chance: formatChance(before) })}</span>
            </div>
          </li>
        ))}
      </ul>
    </Card>
  );
}
