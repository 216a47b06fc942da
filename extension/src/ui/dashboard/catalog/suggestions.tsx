import { t } from "../../../shared/i18n";
import { useAsk } from "../../answers";
import { Button } from "../../components/button";
import { Card } from "../../components/card";
import { Empty } from "../../components/empty";
import { Loaded } from "../../components/loaded";
import { PageLink } from "../../components/page-link";
import { EstimateMeasure } from "../parts/estimate-measure";
import { addSite } from "./site-dialogs";

export function Suggestions() {
  return (
    <Loaded answer={useAsk("suggestions")}>
      {({ sites }) =>
        sites.length === 0 ? (
          <div class="card">
            <Empty icon="trust" title={t("noSuggestions")} text={t("noSuggestionsText")} />
          </div>
        ) : (
          <Card title={t("suggestionsTitle")} hint={t("suggestionsHint")}>
            <ul class="items">
              {sites.map(({ site, url, estimate }) => (
                <li key={site}>
                  <div class="grow">
                    <PageLink url={url} title={site} />
                  </div>
                  <EstimateMeasure estimate={estimate} />
                  <Button icon="add" label={`${t("add")}: ${site}`} onClick={() => addSite(url)}>
                    {t("add")}
                  </Button>
                </li>
              ))}
            </ul>
          </Card>
        )
      }
    </Loaded>
  );
}
