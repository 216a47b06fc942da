import type { Result } from "../../../shared/host";
import { t } from "../../../shared/i18n";
import { Button } from "../../components/button";
import { categoryName, formatChance } from "../../format";
import { configure, useSettings } from "../../settings";

interface ListProps {
  categories: Result<"overview">["categories"];
  /** Undefined for all of them; empty for the sites without one. */
  chosen: string | undefined;
  onChoose: (category: string | undefined) => void;
}

export function CategoryList({ categories, chosen, onChoose }: ListProps) {
  const leftOut = useSettings()?.left_out ?? [];
  const byName = categories.toSorted((a, b) => a.name.localeCompare(b.name));
  return (
    <fieldset class="categories" aria-label={t("categories")}>
      <button type="button" aria-pressed={chosen === undefined} onClick={() => onChoose(undefined)}>
        {t("stayAnywhere")}
      </button>
      {byName.map(({ name, probability }) => (
        <button
          key={name}
          type="button"
          aria-pressed={chosen === name}
          onClick={() => onChoose(name)}
        >
          <span class="clip">{categoryName(name)}</span>
          <span class="hint number">
            {leftOut.includes(name) ? t("isLeftOut") : formatChance(probability)}
          </span>
        </button>
      ))}
    </fieldset>
  );
}

/** Staying in a category and leaving it out each undo the other. */
export function CategorySteering({ category }: { category: string }) {
  const settings = useSettings();
  if (!settings) return null;
  const staying = settings.only_category === category;
  const leftOut = settings.left_out.includes(category);
  const others = settings.left_out.filter((name) => name !== category);
  return (
    <div class="row">
      <Button
        look="chip"
        pressed={staying}
        onClick={() => configure({ only_category: staying ? null : category, left_out: others })}
      >
        {t("stayHere")}
      </Button>
      <Button
        look="chip"
        pressed={leftOut}
        onClick={() =>
          configure({
            left_out: leftOut ? others : [...others, category],
            ...(staying && { only_category: null }),
          })
        }
      >
        {t("leaveItOut")}
      </Button>
    </div>
  );
}
