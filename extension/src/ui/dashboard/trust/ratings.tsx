import { plural, t } from "../../../shared/i18n";
import { useAsk } from "../../answers";
import { Card, Explanation } from "../../components/card";
import { Empty } from "../../components/empty";
import { Loaded } from "../../components/loaded";
import { Rating } from "../../components/rating";
import { formatScore } from "../../format";
import { Scatter } from "./scatter";

function agreement(r: number | null, sites: number): string {
  const over = plural("sites", sites);
  if (r === null) return t("agreementUnknown", { over });
  const figures = { r: formatScore(r), over };
  if (r >= 0.6) return t("agreementClose", figures);
  if (r >= 0.3) return t("agreementLoose", figures);
  return t("agreementNone", figures);
}

export function Ratings() {
  return (
    <>
      <Loaded answer={useAsk("correlation")}>
        {({ sites, score_r, estimate_r, points }) =>
          sites === 0 ? (
            <div class="card">
              <Empty icon="trust" title={t("noRatings")} text={t("noRatingsText")} />
            </div>
          ) : (
            <div class="columns">
              <Card title={t("score")} hint={agreement(score_r, sites)}>
                <Scatter points={points} of="score" />
              </Card>
              <Card title={t("estimate")} hint={agreement(estimate_r, sites)}>
                <Scatter points={points} of="estimate" />
              </Card>
            </div>
          )
        }
      </Loaded>
      <RateRecent />
      <Explanation title={t("theMathematics")} paragraphs={[t("ratingsMaths")]} />
    </>
  );
}

function RateRecent() {
  const sites = useAsk("trust", { sort: "recent", limit: 8 }).value?.sites ?? [];
  if (sites.length === 0) return null;
  return (
    <Card title={t("rateRecent")} hint={t("rateRecentHint")}>
      <ul class="items">
        {sites.map(({ site, rating }) => (
          <li key={site} class="row">
            <span class="grow clip">{site}</span>
            <Rating site={site} rating={rating} />
          </li>
        ))}
      </ul>
    </Card>
  );
}
