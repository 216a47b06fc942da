import { t } from "../../../shared/i18n";
import { formatScore } from "../../format";
import { Measure } from "./measure";

export function EstimateMeasure({ estimate }: { estimate: number }) {
  return <Measure text={`${t("estimate")} ${formatScore(estimate)}`} share={estimate} />;
}
