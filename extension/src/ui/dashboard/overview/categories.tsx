import type { Result } from "../../../shared/host";
import { plural, t } from "../../../shared/i18n";
import { Card } from "../../components/card";
import { categoryName, formatChance, LEAST_CHANCE } from "../../format";
import { linkTo } from "../route";

type Category = Result<"overview">["categories"][number];

const LISTED = 7;
const NEUTRAL = "var(--line)";

/** What the strategy favours beside what the user approved, a category in one colour in both. */
export function Categories({ categories }: { categories: Category[] }) {
  const likeliest = categories
    .filter(({ probability }) => probability >= LEAST_CHANCE)
    .slice(0, LISTED - 1);
  const liked = categories
    .filter(({ approvals }) => approvals > 0)
    .sort((a, b) => b.approvals - a.approvals || b.pages - a.pages)
    .slice(0, LISTED);
  const named = [...new Set([...likeliest, ...liked])];
  const colourOf = (category: Category) => `var(--chart-${(named.indexOf(category) % 9) + 1})`;
  const others = categories.slice(likeliest.length);
  const mostPages = Math.max(...liked.map(({ pages }) => pages));
  return (
    <div class="columns wide">
      <Card title={t("strategyTitle")} hint={t("strategyHint")}>
        <div class="ring-and-key">
          <Ring parts={likeliest.map((category) => [category.probability, colourOf(category)])} />
          <ul class="ranking grow">
            {likeliest.map((category) => (
              <li key={category.name}>
                <span class="dot" style={{ "--colour": colourOf(category) }} />
                <CategoryLink {...category} />
                <span class="number">{formatChance(category.probability)}</span>
              </li>
            ))}
            {others.length > 0 && (
              <li class="soft">
                <span class="dot" style={{ "--colour": NEUTRAL }} />
                {plural("otherCategories", others.length)}
                <span class="number">
                  {formatChance(others.reduce((sum, { probability }) => sum + probability, 0))}
                </span>
              </li>
            )}
          </ul>
        </div>
      </Card>
      <Card title={t("likedTitle")} hint={liked.length > 0 ? t("likedHint") : t("likedEmpty")}>
        <ul class="ranking">
          {liked.map((category) => (
            <li key={category.name}>
              <div class="name">
                <CategoryLink {...category} />
              </div>
              <div class="track">
                <div
                  class="bar"
                  style={{
                    width: `${(100 * category.pages) / mostPages}%`,
                    "--colour": colourOf(category),
                  }}
                >
                  <span style={{ width: `${(100 * category.approvals) / category.pages}%` }} />
                </div>
              </div>
              <span class="number">{t("likedShare", category)}</span>
            </li>
          ))}
        </ul>
      </Card>
    </div>
  );
}

function CategoryLink({ name }: Category) {
  return (
    <a class="page-link clip" href={linkTo("catalog", { category: name })}>
      {categoryName(name)}
    </a>
  );
}

/** Shares of one, clockwise from the top. The list beside it gives the figures. */
function Ring({ parts }: { parts: [share: number, colour: string][] }) {
  const circle = { cx: 50, cy: 50, r: 41, pathLength: 100 };
  const start = (index: number) => parts.slice(0, index).reduce((sum, [share]) => sum + share, 0);
  return (
    <svg class="ring" viewBox="0 0 100 100" aria-hidden="true">
      <circle {...circle} stroke={NEUTRAL} />
      {parts.map(([share, colour], index) => (
        <circle
          key={index}
          {...circle}
          stroke={colour}
          stroke-dasharray={`${100 * share} 100`}
          transform={`rotate(${360 * start(index) - 90} 50 50)`}
        />
      ))}
    </svg>
  );
}
