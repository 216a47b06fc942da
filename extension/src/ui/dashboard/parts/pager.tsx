import { useEffect, useState } from "preact/hooks";
import { t } from "../../../shared/i18n";
import { Button } from "../../components/button";

export interface Paging {
  range: { offset: number; limit: number };
  moveTo: (offset: number) => void;
}

/** A place in a long list, which returns to the start when `filter` changes. */
export function usePaging(limit: number, filter?: unknown): Paging {
  const key = JSON.stringify(filter);
  const [place, setPlace] = useState({ key, offset: 0 });
  return {
    range: { offset: place.key === key ? place.offset : 0, limit },
    moveTo: (offset) => setPlace({ key, offset }),
  };
}

export function Pager({ range: { offset, limit }, moveTo, total }: Paging & { total: number }) {
  // The last row of the last page may just have been removed.
  useEffect(() => {
    if (offset > 0 && offset >= total) moveTo(offset - limit);
  }, [offset, total]);
  if (total <= limit) return null;
  const last = Math.min(offset + limit, total);
  return (
    <div class="row end">
      <span class="hint" role="status">
        {t("pagerRange", { first: offset + 1, last, total })}
      </span>
      <Button
        repeats
        look="quiet"
        icon="previous"
        label={t("pagerBack")}
        disabled={offset === 0}
        onClick={() => moveTo(offset - limit)}
      />
      <Button
        repeats
        look="quiet"
        icon="next"
        label={t("pagerOn")}
        disabled={last === total}
        onClick={() => moveTo(last)}
      />
    </div>
  );
}
