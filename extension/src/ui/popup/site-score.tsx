import { t } from "../../shared/i18n";
import type { Settings } from "../../shared/settings";
import { useAsk } from "../answers";
import { Button } from "../components/button";
import { Loaded } from "../components/loaded";
import { Rating } from "../components/rating";
import { ScoreBar, ScoreReasons } from "../components/score";
import { exclude } from "../exclusions";
import { formatScore } from "../format";
import { useSettings } from "../settings";

/** Why the score is standing still, if it is. */
function whyUnsensed(settings: Settings | null, excluded: boolean, ambled: boolean) {
  if (excluded) return t("unsensedExcluded");
  if (settings?.sensing === "none") return t("unsensedOff");
  if (settings?.sensing === "ambled" && !ambled) return t("unsensedOwn");
  return settings?.paused ? t("unsensedPaused") : null;
}

export function SiteScore({ url, ambled }: { url: string; ambled: boolean }) {
  const settings = useSettings();
  return (
    <Loaded answer={useAsk("site_trust", { url, limit: 1 })}>
      {({ trust, excluded }) => {
        const unsensed = whyUnsensed(settings, excluded, ambled);
        return (
          <div class="site-score stack tight">
            <div class="figures">
              <p>
                {t("score")} <strong>{formatScore(trust.score)}</strong>
              </p>
              <p>
                {t("estimate")} <strong>{formatScore(trust.estimate)}</strong>
              </p>
              {!unsensed && (
                <Button
                  look="quiet"
                  icon="hidden"
                  label={t("excludeSite", trust)}
                  onClick={() => exclude(trust.site)}
                >
                  {t("exclude")}
                </Button>
              )}
            </div>
            <ScoreBar earned={trust.earned} />
            <ScoreReasons trust={trust} />
            {unsensed && <p class="hint">{unsensed}</p>}
            {!unsensed && trust.score === 0 && <p class="hint">{t("popupNoScore")}</p>}
            <div class="your-rating">
              <span class="hint">{t("rating")}</span>
              <Rating site={trust.site} rating={trust.rating} />
            </div>
          </div>
        );
      }}
    </Loaded>
  );
}
