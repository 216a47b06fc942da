import { RATINGS } from "../../components/rating";
import "./scatter.css";
import type { Result } from "../../../shared/host";
import { t } from "../../../shared/i18n";
import { formatScore } from "../../format";
import { useWidth } from "../parts/use-width";

const HEIGHT = 250;
const MARGIN = { left: 40, right: 12, top: 10, bottom: 44 };
const LEVELS = [0, 0.25, 0.5, 0.75, 1];

interface Props {
  points: Result<"correlation">["points"];
  of: "score" | "estimate";
}

export function Scatter({ points, of }: Props) {
  const [box, width] = useWidth();
  const right = width - MARGIN.right;
  const bottom = HEIGHT - MARGIN.bottom;
  const x = (rating: number) => MARGIN.left + ((rating - 0.5) / 10) * (right - MARGIN.left);
  const y = (value: number) => bottom - value * (bottom - MARGIN.top);
  return (
    <div ref={box}>
      <svg
        class={`scatter ${of}`}
        height={HEIGHT}
        role="img"
        aria-label={t("scatterLabel", { name: t(of) })}
      >
        {LEVELS.map((level) => (
          <g key={level}>
            <line x1={MARGIN.left} x2={right} y1={y(level)} y2={y(level)} />
            <text x={16} y={y(level) + 4}>
              {formatScore(level)}
            </text>
          </g>
        ))}
        {RATINGS.map((rating) => (
          <text key={rating} x={x(rating)} y={bottom + 20}>
            {rating}
          </text>
        ))}
        <text x={x(5.5)} y={HEIGHT - 4}>
          {t("yourRating")}
        </text>
        {points.map((point) => (
          <circle key={point.site} cx={x(point.rating)} cy={y(point[of])} r={5.5}>
            <title>{`${point.site}: ${formatScore(point[of])}`}</title>
          </circle>
        ))}
      </svg>
    </div>
  );
}
