import "./overview.css";
import type { Result } from "../../../shared/host";
import { t } from "../../../shared/i18n";
import { useAsk } from "../../answers";
import { Explanation } from "../../components/card";
import { Empty } from "../../components/empty";
import { Loaded } from "../../components/loaded";
import { formatClicks, formatCount } from "../../format";
import { Categories } from "./categories";
import { Clicks } from "./clicks";
import { Movers } from "./movers";
import { clicksByDay, firstAndLatest } from "./trend";

type Summary = Result<"overview">;

export function Overview() {
  return (
    <Loaded answer={useAsk("overview")}>
      {(summary) => (summary.sites + summary.pages > 0 ? <Learning {...summary} /> : <NoCatalog />)}
    </Loaded>
  );
}

function NoCatalog() {
  return (
    <div class="card">
      <Empty icon="catalog" title={t("overviewEmpty")} text={t("overviewEmptyText")}>
        <a class="button primary" href="#catalog">
          {t("overviewFillCatalog")}
        </a>
      </Empty>
    </div>
  );
}

function Learning(summary: Summary) {
  const days = clicksByDay(summary.days);
  const { latest } = firstAndLatest(days);
  const figures = [
    [t("figureClicks"), latest === null ? "–" : formatClicks(latest)],
    [t("figurePages"), formatCount(summary.pages)],
    [t("figureApprovals"), formatCount(summary.approvals)],
    [t("figureSites"), formatCount(summary.sites)],
  ];
  return (
    <>
      <dl class="tiles">
        {figures.map(([name, figure]) => (
          <div key={name} class="card">
            <dt class="hint">{name}</dt>
            <dd>{figure}</dd>
          </div>
        ))}
      </dl>
      <Clicks days={days} />
      <Categories categories={summary.categories} />
      <Movers {...summary} />
      <Explanation
        title={t("theMathematics")}
        paragraphs={[t("strategyMaths"), t("strategyMathsFloor")]}
      />
    </>
  );
}
