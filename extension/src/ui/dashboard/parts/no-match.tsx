import { t } from "../../../shared/i18n";
import { Empty } from "../../components/empty";

export function NoMatch() {
  return <Empty icon="search" title={t("noMatch")} text={t("noMatchText")} />;
}
