import { plural, t } from "../../../shared/i18n";
import { useAsk } from "../../answers";
import { Button } from "../../components/button";
import { Loaded } from "../../components/loaded";
import { PageLink } from "../../components/page-link";
import { Rating } from "../../components/rating";
import { ScoreBar, ScoreReasons } from "../../components/score";
import { exclude } from "../../exclusions";
import { formatScore } from "../../format";
import { confirmForget, confirmForgetPage } from "../parts/forget";
import { Pager, usePaging } from "../parts/pager";

export function SiteDetail({ site }: { site: string }) {
  const paging = usePaging(6);
  return (
    <Loaded answer={useAsk("site_trust", { site, ...paging.range })}>
      {({ trust, excluded, total, pages }) => (
        <div class="inset stack">
          <div class="columns">
            <div class="stack tight">
              <strong>{t("earnedBy")}</strong>
              <ScoreReasons trust={trust} />
              {trust.score === 0 && <p class="hint">{t("scoreNothing")}</p>}
            </div>
            <div class="stack tight">
              <strong>{t("yourRating")}</strong>
              <Rating site={site} rating={trust.rating} />
              <div class="row">
                {excluded ? (
                  <a class="button" href="#settings/privacy">
                    {t("isExcluded")}
                  </a>
                ) : (
                  <Button icon="hidden" onClick={() => exclude(site)}>
                    {t("exclude")}
                  </Button>
                )}
                <Button
                  look="danger"
                  icon="bin"
                  onClick={() => confirmForget(t("forgetSiteQuestion", { site }), { site })}
                >
                  {t("forgetSite")}
                </Button>
              </div>
            </div>
          </div>
          {total > 0 && (
            <div>
              <strong>{plural("pages", total)}</strong>
              <ul class="items">
                {pages.map(({ url, title, score, earned }) => (
                  <li key={url}>
                    <div class="grow">
                      <PageLink url={url} title={title} />
                    </div>
                    <div class="measure if-roomy">
                      <ScoreBar earned={earned} />
                    </div>
                    <span class="number">{formatScore(score)}</span>
                    <Button
                      look="quiet"
                      icon="bin"
                      label={t("forgetOf", { page: title || url })}
                      onClick={() => confirmForgetPage(url)}
                    />
                  </li>
                ))}
              </ul>
              <Pager {...paging} total={total} />
            </div>
          )}
        </div>
      )}
    </Loaded>
  );
}
