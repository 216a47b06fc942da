import type { Result } from "../../../shared/host";
import { plural, t } from "../../../shared/i18n";
import { change } from "../../answers";
import { Button } from "../../components/button";
import { PageLink } from "../../components/page-link";
import { formatScore, formatUtcDay } from "../../format";
import { Disclosure } from "../parts/disclosure";
import { Pager, usePaging } from "../parts/pager";

type Sharing = Result<"circle_shared">;

/** Exactly what a circle gets from this user, a record for each day. */
export function Shared({ kind, days }: Sharing) {
  const paging = usePaging(7);
  const { offset, limit } = paging.range;
  if (kind === "computers") {
    return <p class="hint">{t("sharedComputers")}</p>;
  }
  const newestFirst = days.toSorted((a, b) => b.day - a.day);
  return (
    <div class="stack tight">
      <p class="hint">{t("sharedFriends")}</p>
      {days.length === 0 && <p class="hint">{t("sharedNothing")}</p>}
      {newestFirst.slice(offset, offset + limit).map((day) => (
        <Disclosure
          key={day.day}
          title={`${formatUtcDay(day.day)}: ${[plural("searches", day.searches), plural("sites", day.sites.length), plural("pages", day.pages.length)].join(", ")}`}
        >
          <Day {...day} />
        </Disclosure>
      ))}
      <Pager {...paging} total={days.length} />
    </div>
  );
}

function Day({ sites, pages, record }: Sharing["days"][number]) {
  return (
    <div class="shared-day">
      {sites.length > 0 && (
        <table>
          <thead>
            <tr>
              <th>{t("site")}</th>
              <th class="column-small number">{t("timesShown")}</th>
              <th class="column-small number">{t("approved")}</th>
              <th class="column-small number">{t("score")}</th>
            </tr>
          </thead>
          <tbody>
            {sites.map(({ site, shown, approved, score }) => (
              <tr key={site}>
                <th scope="row">
                  <span class="clip" title={site}>
                    {site}
                  </span>
                </th>
                <td class="number">{shown}</td>
                <td class="number">{approved}</td>
                <td class="number">{score === null ? "–" : formatScore(score)}</td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
      <ul class="items">
        {pages.map(({ url, title }) => (
          <li key={url}>
            <div class="grow">
              <PageLink url={url} title={title} />
            </div>
            <Button look="chip" onClick={() => change("share_page", { url, on: false })}>
              {t("stopSharing")}
            </Button>
          </li>
        ))}
      </ul>
      <Disclosure title={t("rawRecord")}>
        <code>{record}</code>
      </Disclosure>
    </div>
  );
}
