import { useState } from "preact/hooks";
import type { Result } from "../../../shared/host";
import { t } from "../../../shared/i18n";
import { useAsk } from "../../answers";
import { Button } from "../../components/button";
import { Card } from "../../components/card";
import { Empty } from "../../components/empty";
import { Loaded } from "../../components/loaded";
import { formatFullDate, formatRecentDay } from "../../format";
import { NextButton } from "../parts/next-button";
import { NoMatch } from "../parts/no-match";
import { SearchBox } from "../parts/search-box";
import { HistoryRow, type Viewed } from "./history-row";

const LIMIT = 50;

function byDay(views: Viewed[]): [string, Viewed[]][] {
  const days = new Map<string, Viewed[]>();
  for (const view of views) {
    const day = formatRecentDay(view.at, formatFullDate);
    days.set(day, [...(days.get(day) ?? []), view]);
  }
  return [...days];
}

export function History() {
  const [query, setQuery] = useState("");
  const [approvedOnly, setApprovedOnly] = useState(false);
  // The last view of each page that the user has gone past.
  const [passed, setPassed] = useState<number[]>([]);
  const answer = useAsk("history", {
    query,
    approved_only: approvedOnly,
    before: passed.at(-1),
    limit: LIMIT,
  });

  function turnTo(cursors: number[]) {
    setPassed(cursors);
    window.scrollTo(0, 0);
  }

  const pages = ({ views, more }: Result<"history">) => (
    <>
      {views.length === 0 && (
        <div class="card">{query ? <NoMatch /> : <NoHistory approvedOnly={approvedOnly} />}</div>
      )}
      {byDay(views).map(([day, ofDay]) => (
        <Card key={day} title={day}>
          <ul class="items">
            {ofDay.map((view) => (
              <HistoryRow key={view.view} {...view} />
            ))}
          </ul>
        </Card>
      ))}
      <div class="row end">
        {passed.length > 0 && (
          <Button icon="previous" onClick={() => turnTo(passed.slice(0, -1))}>
            {t("newer")}
          </Button>
        )}
        {more && (
          <Button
            icon="next"
            onClick={() => turnTo([...passed, ...views.slice(-1).map(({ view }) => view)])}
          >
            {t("older")}
          </Button>
        )}
      </div>
    </>
  );

  return (
    <>
      <div class="row">
        <SearchBox
          label={t("historySearch")}
          onSearch={(words) => {
            setQuery(words);
            setPassed([]);
          }}
        />
        <Button
          look="approve"
          icon="heart"
          pressed={approvedOnly}
          onClick={() => {
            setApprovedOnly(!approvedOnly);
            setPassed([]);
          }}
        >
          {t("approvedOnly")}
        </Button>
      </div>
      <Loaded answer={answer}>{pages}</Loaded>
    </>
  );
}

function NoHistory({ approvedOnly }: { approvedOnly: boolean }) {
  const words = approvedOnly
    ? { title: t("noApprovals"), text: t("noApprovalsText") }
    : { title: t("noHistory"), text: t("noHistoryText") };
  return (
    <Empty icon={approvedOnly ? "heart" : "history"} {...words}>
      <NextButton />
    </Empty>
  );
}
