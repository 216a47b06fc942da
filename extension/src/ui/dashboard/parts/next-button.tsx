import { runCommand } from "../../../shared/commands";
import { t } from "../../../shared/i18n";
import { Button } from "../../components/button";

export function NextButton() {
  return (
    <Button look="primary onward" icon="next" onClick={() => runCommand("next")}>
      {t("commandNext")}
    </Button>
  );
}
