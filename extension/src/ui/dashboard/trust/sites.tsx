import { useState } from "preact/hooks";
import type { Trust } from "../../../generated/messages";
import type { Request } from "../../../shared/host";
import { t } from "../../../shared/i18n";
import { useAsk } from "../../answers";
import { Explanation } from "../../components/card";
import { Empty } from "../../components/empty";
import { Icon } from "../../components/icon";
import { Loaded } from "../../components/loaded";
import { ScoreBar, ScoreLegend } from "../../components/score";
import { formatRecentDay, formatScore } from "../../format";
import { NoMatch } from "../parts/no-match";
import { Pager, usePaging } from "../parts/pager";
import { SearchBox } from "../parts/search-box";
import type { TabProps } from "../route";
import { SiteDetail } from "./site-detail";

type Order = Required<Pick<Request<"trust">, "sort" | "reverse">>;

export function TrustedSites(props: TabProps) {
  const linked = props.query.get("site") ?? "";
  const [query, setQuery] = useState(linked);
  const [order, setOrder] = useState<Order>({ sort: "estimate", reverse: false });
  const paging = usePaging(25, [query, order]);
  const answer = useAsk("trust", { query, ...order, ...paging.range });
  const heading = { order, setOrder };
  return (
    <>
      <div class="row">
        <SearchBox label={t("findSite")} initial={linked} onSearch={setQuery} />
      </div>
      <div class="card stack">
        <Loaded answer={answer}>
          {({ total, sites }) =>
            total === 0 ? (
              query ? (
                <NoMatch />
              ) : (
                <NoTrust />
              )
            ) : (
              <>
                <div class="if-roomy">
                  <ScoreLegend />
                </div>
                <table>
                  <thead>
                    <tr>
                      <Heading {...heading} sort="site" name={t("site")} look="column-rest" />
                      <th class="column-wide if-roomy">{t("earnedBy")}</th>
                      <Heading
                        {...heading}
                        sort="score"
                        name={t("score")}
                        look="column-small number"
                      />
                      <Heading
                        {...heading}
                        sort="estimate"
                        name={t("estimate")}
                        look="column-small number"
                      />
                      <Heading
                        {...heading}
                        sort="rating"
                        name={t("rating")}
                        look="column-small number if-roomy"
                      />
                      <Heading
                        {...heading}
                        sort="recent"
                        name={t("lastSeen")}
                        look="column-medium number if-roomy"
                      />
                    </tr>
                  </thead>
                  <tbody>
                    {sites.map((trust) => (
                      <Row key={trust.site} trust={trust} startsOpen={trust.site === linked} />
                    ))}
                  </tbody>
                </table>
                <Pager {...paging} total={total} />
              </>
            )
          }
        </Loaded>
      </div>
      <Explanation
        title={t("trustMathsTitle")}
        paragraphs={[t("trustMathsScore"), t("trustMathsEstimate")]}
      />
    </>
  );
}

function NoTrust() {
  return (
    <Empty icon="trust" title={t("noTrust")} text={t("noTrustText")}>
      <a class="button" href="#settings/privacy">
        {t("chooseSensing")}
      </a>
    </Empty>
  );
}

interface HeadingProps {
  name: string;
  look: string;
  sort: Order["sort"];
  order: Order;
  setOrder: (order: Order) => void;
}

function Heading({ name, look, sort, order, setOrder }: HeadingProps) {
  const sorted = order.sort === sort;
  // Unreversed, names run upwards and figures downwards.
  const ascending = (sort === "site") !== order.reverse;
  const direction = ascending ? "ascending" : "descending";
  return (
    <th class={look} aria-sort={sorted ? direction : undefined}>
      <button
        type="button"
        class="cell-button"
        onClick={() => setOrder({ sort, reverse: sorted && !order.reverse })}
      >
        {name}
        {sorted && <Icon name={ascending ? "up" : "down"} />}
      </button>
    </th>
  );
}

function Row({ trust, startsOpen }: { trust: Trust; startsOpen: boolean }) {
  const [open, setOpen] = useState(startsOpen);
  return (
    <>
      <tr>
        <th scope="row">
          <button
            type="button"
            class="cell-button"
            aria-expanded={open}
            onClick={() => setOpen(!open)}
          >
            <Icon name={open ? "up" : "down"} />
            <span class="clip">{trust.site}</span>
          </button>
        </th>
        <td class="if-roomy">
          <ScoreBar earned={trust.earned} />
        </td>
        <td class="number">{formatScore(trust.score)}</td>
        <td class="number">{formatScore(trust.estimate)}</td>
        <td class="number if-roomy">{trust.rating ?? "–"}</td>
        <td class="number soft if-roomy">
          {trust.last_at > 0 ? formatRecentDay(trust.last_at) : "–"}
        </td>
      </tr>
      {open && (
        <tr class="opened">
          <td colSpan={6}>
            <SiteDetail site={trust.site} />
          </td>
        </tr>
      )}
    </>
  );
}
