import { t } from "../../../shared/i18n";
import { Field } from "../../components/form";
import { Checkbox } from "../../components/options";

export function FolderField({ folder = "" }: { folder?: string }) {
  return (
    <Field
      name="folder"
      required
      label={t("folder")}
      hint={t("folderHint")}
      placeholder="~/Sync/Amble"
      defaultValue={folder}
    />
  );
}

export function EventsCheckbox({ on = false }: { on?: boolean }) {
  return (
    <Checkbox
      name="events"
      title={t("shareEvents")}
      hint={t("shareEventsHint")}
      defaultChecked={on}
    />
  );
}
