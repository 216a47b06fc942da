import { t } from "../../../shared/i18n";
import { Button } from "../../components/button";
import { Card } from "../../components/card";
import { Keys, useShortcuts } from "../../components/shortcuts";

/** Firefox has a call for this and forbids the address; Chromium has only the address. */
function openShortcutSettings() {
  const commands = chrome.commands as { openShortcutSettings?: () => Promise<void> };
  return (
    commands.openShortcutSettings?.() ??
    chrome.tabs.create({ url: "chrome://extensions/shortcuts" })
  );
}

export function Shortcuts() {
  return (
    <Card
      title={t("shortcuts")}
      hint={t("shortcutsHint")}
      actions={<Button onClick={openShortcutSettings}>{t("changeShortcuts")}</Button>}
    >
      <ul class="items">
        {useShortcuts()
          .toSorted((a, b) => Number(!a.shortcut) - Number(!b.shortcut))
          .map(({ name, description, shortcut }) => (
            <li key={name}>
              <span class="grow">{description}</span>
              {shortcut ? (
                <Keys shortcut={shortcut} />
              ) : (
                <span class="hint number">{t("noShortcut")}</span>
              )}
            </li>
          ))}
      </ul>
    </Card>
  );
}
