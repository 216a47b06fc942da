import { t } from "../../../shared/i18n";
import { change, useAsk } from "../../answers";
import { Button } from "../../components/button";
import { Card } from "../../components/card";
import { openDialog } from "../../components/dialog";
import { Loaded } from "../../components/loaded";
import { toast } from "../../components/toast";
import { formatBytes, formatMoment } from "../../format";

async function backUp() {
  await change("backup");
  toast(t("backedUp"));
}

function confirmRestore(name: string, moment: string) {
  openDialog({
    title: t("restoreQuestion", { moment }),
    body: <p>{t("restoreText")}</p>,
    action: t("restore"),
    destroys: true,
    async run() {
      await change("restore", { name });
      toast(t("restored"));
    },
  });
}

export function Backups() {
  const answer = useAsk("backups");
  return (
    <Card
      title={t("backups")}
      hint={t("backupsHint")}
      actions={<Button onClick={backUp}>{t("backUpNow")}</Button>}
    >
      <Loaded answer={answer}>
        {({ backups }) =>
          backups.length === 0 ? (
            <p class="hint">{t("noBackups")}</p>
          ) : (
            <ul class="items">
              {backups.map(({ name, at, bytes }) => (
                <li key={name}>
                  <span class="grow">{formatMoment(at)}</span>
                  <span class="hint number">{formatBytes(bytes)}</span>
                  <Button
                    label={`${t("restore")}: ${formatMoment(at)}`}
                    onClick={() => confirmRestore(name, formatMoment(at))}
                  >
                    {t("restore")}
                  </Button>
                </li>
              ))}
            </ul>
          )
        }
      </Loaded>
    </Card>
  );
}
