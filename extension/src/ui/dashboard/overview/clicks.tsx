import { t } from "../../../shared/i18n";
import { Card } from "../../components/card";
import { Empty } from "../../components/empty";
import { formatClicks, formatCount, formatUtcDay } from "../../format";
import { Disclosure } from "../parts/disclosure";
import { NextButton } from "../parts/next-button";
import { ClicksChart } from "./clicks-chart";
import { type DayOfClicks, firstAndLatest } from "./trend";

function verdict(days: DayOfClicks[]): string {
  const { first, latest } = firstAndLatest(days);
  if (first === null || latest === null) return t("verdictEarly");
  const figures = { first: formatClicks(first), latest: formatClicks(latest) };
  if (latest < first * 0.8) return t("verdictBetter", figures);
  if (latest > first * 1.2) return t("verdictWorse", figures);
  return t("verdictSteady", figures);
}

export function Clicks({ days }: { days: DayOfClicks[] }) {
  if (days.filter(({ trend }) => trend !== null).length < 2) {
    return (
      <div class="card">
        <Empty icon="overview" title={t("clicksTitle")} text={t("clicksEmpty")}>
          <NextButton />
        </Empty>
      </div>
    );
  }
  return (
    <Card title={t("clicksTitle")} hint={verdict(days)}>
      <ClicksChart days={days} />
      <DailyFigures days={days} />
    </Card>
  );
}

/** The chart as a table. */
function DailyFigures({ days }: { days: DayOfClicks[] }) {
  return (
    <Disclosure title={t("clicksTable")}>
      <table>
        <thead>
          <tr>
            <th>{t("day")}</th>
            <th class="number">{t("figurePages")}</th>
            <th class="number">{t("figureApprovals")}</th>
          </tr>
        </thead>
        <tbody>
          {days.toReversed().map(({ day, pages, approvals }) => (
            <tr key={day}>
              <th scope="row">{formatUtcDay(day)}</th>
              <td class="number">{formatCount(pages)}</td>
              <td class="number">{formatCount(approvals)}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </Disclosure>
  );
}
