import { useState } from "preact/hooks";
import { plural, t } from "../../../shared/i18n";
import { useAsk } from "../../answers";
import { Empty } from "../../components/empty";
import { Loaded } from "../../components/loaded";
import { PageLink } from "../../components/page-link";
import { EstimateMeasure } from "../parts/estimate-measure";
import { NoMatch } from "../parts/no-match";
import { SearchBox } from "../parts/search-box";
import type { TabProps } from "../route";

export function Search({ query }: TabProps) {
  const [words, setWords] = useState(query.get("query") ?? "");
  return (
    <>
      <div class="row">
        <SearchBox label={t("searchLabel")} initial={words} onSearch={setWords} />
      </div>
      <div class="card">
        {words ? (
          <Results words={words} />
        ) : (
          <Empty icon="search" title={t("searchEmpty")} text={t("searchEmptyText")} />
        )}
      </div>
    </>
  );
}

function Results({ words }: { words: string }) {
  return (
    <Loaded answer={useAsk("search", { query: words, limit: 50 })}>
      {({ pages }) =>
        pages.length === 0 ? (
          <NoMatch />
        ) : (
          <ul class="items">
            {pages.map(({ url, title, site, estimate, friends }) => (
              <li key={url}>
                <div class="grow">
                  <PageLink url={url} title={title} />
                  <span class="hint clip">{site}</span>
                </div>
                {friends > 0 && (
                  <span class="badge warm">{plural("friendsApproved", friends)}</span>
                )}
                <EstimateMeasure estimate={estimate} />
              </li>
            ))}
          </ul>
        )
      }
    </Loaded>
  );
}
