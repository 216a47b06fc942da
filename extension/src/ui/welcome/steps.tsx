import { t } from "../../shared/i18n";
import { Icon } from "../components/icon";
import { Keys, useShortcuts } from "../components/shortcuts";

const STEPS = [
  { icon: "next", command: "next", title: t("stepNext"), text: t("stepNextText") },
  { icon: "heart", command: "approve", title: t("stepApprove"), text: t("stepApproveText") },
  { icon: "overview", command: null, title: t("stepPin"), text: t("stepPinText") },
] as const;

export function Steps() {
  const shortcuts = useShortcuts();
  return (
    <ol class="steps">
      {STEPS.map(({ icon, command, title, text }) => {
        const shortcut = shortcuts.find(({ name }) => name === command)?.shortcut;
        return (
          <li key={icon}>
            <Icon name={icon} />
            <strong>{title}</strong>
            <p class="hint">
              {text} {shortcut && <Keys shortcut={shortcut} />}
            </p>
          </li>
        );
      })}
    </ol>
  );
}
