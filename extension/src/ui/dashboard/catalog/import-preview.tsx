import { useState } from "preact/hooks";
import type { Request, Result } from "../../../shared/host";
import { plural, t } from "../../../shared/i18n";
import { Button } from "../../components/button";
import { Card } from "../../components/card";
import { Checkbox } from "../../components/options";
import { NoMatch } from "../parts/no-match";
import { Pager, usePaging } from "../parts/pager";
import { SearchBox } from "../parts/search-box";
import { SkippedEntries } from "./import-report";

export type Previewed = Request<"preview_import"> & Result<"preview_import">;
export type Choice = Pick<Request<"import">, "public" | "ticked">;

interface Props {
  file: Previewed;
  onImport: (choice: Choice) => unknown;
  onCancel: () => void;
}

export function Preview({ file, onImport, onCancel }: Props) {
  const [ticked, setTicked] = useState<ReadonlySet<string>>(new Set());
  const [isPublic, setPublic] = useState(false);
  const [query, setQuery] = useState("");
  const paging = usePaging(10, query);
  const { offset, limit } = paging.range;
  const matching = file.sites.filter(({ site, title, category }) =>
    `${site} ${title} ${category}`.toLowerCase().includes(query.toLowerCase()),
  );

  function tick(sites: string[], on: boolean) {
    const changed = new Set(sites);
    setTicked(
      new Set(on ? [...ticked, ...changed] : [...ticked].filter((site) => !changed.has(site))),
    );
  }

  const tickable = matching.filter(({ known }) => !known).map(({ site }) => site);
  const allTicked = tickable.length > 0 && tickable.every((site) => ticked.has(site));
  return (
    <Card
      title={file.name}
      hint={t("previewSummary", {
        format: file.format,
        sites: plural("sites", file.total),
        known: file.known,
      })}
    >
      {file.bookmarks && (
        <>
          <p class="inset">{t("previewBookmarks")}</p>
          <div class="row">
            <SearchBox label={t("previewFind")} onSearch={setQuery} />
            {query && (
              <Button disabled={tickable.length === 0} onClick={() => tick(tickable, !allTicked)}>
                {allTicked ? t("untickThese") : t("tickThese")}
              </Button>
            )}
          </div>
        </>
      )}
      {query && matching.length === 0 && <NoMatch />}
      <ul class="items">
        {matching.slice(offset, offset + limit).map(({ site, title, category, known }) => (
          <li key={site}>
            <label class="option grow">
              <input
                type="checkbox"
                hidden={!file.bookmarks}
                disabled={known}
                checked={known || ticked.has(site)}
                onChange={(event) => tick([site], event.currentTarget.checked)}
              />
              <span class="grow">
                <strong class="clip">{site}</strong>
                <span class="hint clip">{[category, title].filter(Boolean).join(" · ")}</span>
              </span>
            </label>
            {known && <span class="badge">{t("alreadyKnown")}</span>}
          </li>
        ))}
      </ul>
      <Pager {...paging} total={matching.length} />
      {file.total > file.sites.length && (
        <p class="hint">{t("previewMore", { count: file.total - file.sites.length })}</p>
      )}
      <SkippedEntries skipped={file.skipped} />
      {!file.bookmarks && (
        <Checkbox
          title={t("publicList")}
          hint={t("publicListHint")}
          checked={isPublic}
          onChange={setPublic}
        />
      )}
      <div class="row end">
        {file.bookmarks && <span class="hint">{t("tickedCount", { count: ticked.size })}</span>}
        <Button onClick={onCancel}>{t("cancel")}</Button>
        <Button
          look="primary"
          disabled={file.total === 0}
          onClick={() => onImport(file.bookmarks ? { ticked: [...ticked] } : { public: isPublic })}
        >
          {t("tabImport")}
        </Button>
      </div>
    </Card>
  );
}
