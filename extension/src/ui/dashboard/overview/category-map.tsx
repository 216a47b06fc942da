import { hierarchy, treemap, treemapSquarify } from "d3-hierarchy";
import type { Result } from "../../../shared/host";
import { plural } from "../../../shared/i18n";
import { categoryName, formatChance } from "../../format";
import { useWidth } from "../parts/use-width";
import { linkTo } from "../route";

type Category = Result<"overview">["categories"][number];

interface Field {
  name: string;
  probability: number;
  link: string;
  children?: Field[];
}

const HEIGHT = 320;
/** The least area, in square pixels, that holds a name and a figure. */
const LEAST_AREA = 4400;

/** A field for each category that is large enough to label, and one for all the rest. */
function fieldsOf(categories: Category[], area: number): Field[] {
  const sorted = categories
    .filter(({ probability }) => probability > 0)
    .sort((a, b) => b.probability - a.probability);
  const large = sorted.filter(
    ({ probability }, rank) => rank < 8 || probability * area >= LEAST_AREA,
  );
  const rest = sorted.slice(large.length);
  const fields = large.map(({ name, probability }) => ({
    name: categoryName(name),
    probability,
    link: linkTo("catalog", { category: name }),
  }));
  if (rest.length === 0) return fields;
  const probability = rest.reduce((sum, category) => sum + category.probability, 0);
  return [
    ...fields,
    { name: plural("otherCategories", rest.length), probability, link: "#catalog" },
  ];
}

/** The strategy as a patchwork of fields, each a link to its sites. */
export function CategoryMap({ categories }: { categories: Category[] }) {
  const [box, width] = useWidth();
  const children = fieldsOf(categories, width * HEIGHT);
  const layout = treemap<Field>()
    .tile(treemapSquarify.ratio(1.4))
    .size([width, HEIGHT])
    .paddingInner(4)
    .round(true);
  const root = layout(
    hierarchy<Field>({ name: "", probability: 0, link: "", children }).sum(
      ({ probability }) => probability,
    ),
  );
  return (
    <div ref={box} class="fields-map" style={{ height: HEIGHT }}>
      {root.children?.map(({ data, x0, x1, y0, y1 }, index) => (
        <a
          key={data.link}
          href={data.link}
          title={`${data.name} ${formatChance(data.probability)}`}
          style={{
            left: x0,
            top: y0,
            width: x1 - x0,
            height: y1 - y0,
            "--colour":
              data.link === "#catalog" ? "var(--line-strong)" : `var(--chart-${(index % 8) + 1})`,
          }}
        >
          <strong class="clip">{data.name}</strong>
          <span>{formatChance(data.probability)}</span>
        </a>
      ))}
    </div>
  );
}
