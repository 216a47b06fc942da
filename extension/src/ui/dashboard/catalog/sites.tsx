import { useState } from "preact/hooks";
import { plural, t } from "../../../shared/i18n";
import { change, useAsk } from "../../answers";
import { Button } from "../../components/button";
import { Explanation } from "../../components/card";
import { Empty } from "../../components/empty";
import { Select } from "../../components/form";
import { Loaded } from "../../components/loaded";
import { toast } from "../../components/toast";
import { NoMatch } from "../parts/no-match";
import { Pager, usePaging } from "../parts/pager";
import { SearchBox } from "../parts/search-box";
import type { TabProps } from "../route";
import { CategoryList, CategorySteering } from "./categories";
import { askForSite } from "./site-dialogs";
import { SiteTable } from "./site-table";
import "./catalog.css";

/** What each choice under Show asks of the host. */
const SHOW = {
  likeliest: { sort: "probability" },
  named: { sort: "site" },
  resting: { sort: "site", only: "resting" },
  blocked: { sort: "site", only: "blocked" },
} as const;

export function CatalogSites(props: TabProps) {
  const [query, setQuery] = useState(props.query.get("query") ?? "");
  const [category, setCategory] = useState(props.query.get("category") ?? undefined);
  const [show, setShow] = useState<keyof typeof SHOW>("likeliest");
  const filter = { query, category, ...SHOW[show] };
  const paging = usePaging(25, filter);
  const answer = useAsk("sites", { ...filter, ...paging.range });
  const categories = useAsk("overview").value?.categories ?? [];

  function nothing() {
    if (query) return <NoMatch />;
    if (show === "blocked")
      return <Empty icon="block" title={t("noneBlocked")} text={t("noneBlockedText")} />;
    if (show === "resting")
      return <Empty icon="check" title={t("noneResting")} text={t("noneRestingText")} />;
    return category === undefined ? <NoSites /> : <NoMatch />;
  }

  return (
    <>
      <div class="row">
        <SearchBox label={t("findSite")} initial={query} onSearch={setQuery} />
        <Select
          bare
          label={t("show")}
          value={show}
          options={[
            ["likeliest", t("showLikeliest")],
            ["named", t("showNamed")],
            ["resting", t("showResting")],
            ["blocked", t("showBlocked")],
          ]}
          onChange={setShow}
        />
        <Button icon="add" onClick={askForSite}>
          {t("addSite")}
        </Button>
      </div>
      <div class="catalog">
        <CategoryList categories={categories} chosen={category} onChoose={setCategory} />
        <div class="card stack">
          <Loaded answer={answer}>
            {({ total, sites }) =>
              total === 0 ? (
                nothing()
              ) : (
                <>
                  <div class="row apart">
                    <h2>{[category, plural("sites", total)].filter(Boolean).join(" · ")}</h2>
                    {category && <CategorySteering category={category} />}
                  </div>
                  <SiteTable sites={sites} />
                  <Pager {...paging} total={total} />
                </>
              )
            }
          </Loaded>
        </div>
      </div>
      <Explanation
        title={t("chanceTitle")}
        paragraphs={[t("chanceText"), t("strategyMathsFloor")]}
      />
      <datalist id="categories">
        {categories.map(({ name }) => name && <option key={name} value={name} />)}
      </datalist>
    </>
  );
}

function NoSites() {
  async function addStarter() {
    const { added } = await change("add_starter");
    toast(t("addedSites", { sites: plural("sites", added) }));
  }
  return (
    <Empty icon="catalog" title={t("noSites")} text={t("noSitesText")}>
      <div class="row">
        <Button look="primary" onClick={addStarter}>
          {t("addStarter")}
        </Button>
        <a class="button" href="#catalog/import">
          {t("tabImport")}
        </a>
      </div>
    </Empty>
  );
}
