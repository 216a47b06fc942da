import { plural, t } from "../../../shared/i18n";
import { change, useAsk } from "../../answers";
import { Banner } from "../../components/banner";
import { Button } from "../../components/button";
import { Card } from "../../components/card";
import { openDialog } from "../../components/dialog";
import { textOf } from "../../components/form";
import { Loaded } from "../../components/loaded";
import { toast } from "../../components/toast";
import { formatMoment } from "../../format";
import { Disclosure } from "../parts/disclosure";
import { EventsCheckbox, FolderField } from "./fields";
import { showInvite } from "./invite";
import { type Circle, Members } from "./members";
import { Shared } from "./shared";

async function sync() {
  const { published, read, errors } = await change("circle_sync");
  // Each circle shows its own.
  if (errors.length > 0) return;
  toast(published + read === 0 ? t("syncedNothing") : t("synced", { published, read }));
}

function confirmLeave({ circle, name }: Circle) {
  openDialog({
    title: t("leaveQuestion", { name }),
    body: <p>{t("leaveText")}</p>,
    action: t("leave"),
    destroys: true,
    async run() {
      const { error } = await change("circle_leave", { circle });
      if (error) toast(t("leftRecords", { error }));
    },
  });
}

/** Joining a circle again keeps the membership and takes the new choices. */
function askForChanges({ name, kind, invite, folder, share_events }: Circle) {
  openDialog({
    title: name,
    body: (
      <>
        <FolderField folder={folder} />
        {kind === "computers" && <EventsCheckbox on={share_events} />}
      </>
    ),
    action: t("save"),
    run: (fields) =>
      change("circle_join", {
        invite,
        folder: textOf(fields, "folder"),
        share_events: fields.has("events"),
      }),
  });
}

function SharedNow({ circle }: { circle: number }) {
  return (
    <Loaded answer={useAsk("circle_shared", { circle })}>
      {(sharing) => <Shared {...sharing} />}
    </Loaded>
  );
}

export function CircleCard(circle: Circle) {
  const { name, kind, folder, invite, last_sync, error, member_count, set_aside, share_events } =
    circle;
  const about = [
    kind === "friends" ? plural("members", member_count) : plural("computers", member_count),
    share_events && t("eventsShared"),
    last_sync === null ? t("neverSynced") : t("lastSync", { moment: formatMoment(last_sync) }),
  ];
  return (
    <Card
      title={name}
      hint={about.filter(Boolean).join(" · ")}
      actions={
        <div class="row">
          <Button icon="copy" onClick={() => showInvite(kind, invite)}>
            {t("invite")}
          </Button>
          <Button icon="sync" onClick={sync}>
            {t("syncNow")}
          </Button>
        </div>
      }
    >
      {error && <Banner tone="bad">{error}</Banner>}
      <Members {...circle} />
      <Disclosure title={t("whatYouShare")}>
        <SharedNow circle={circle.circle} />
      </Disclosure>
      {set_aside.length > 0 && (
        <Disclosure title={plural("recordsSetAside", set_aside.length)}>
          <ul class="items">
            {set_aside.map(({ file, reason }) => (
              <li key={file} class="hint">
                <span class="grow clip">{file}</span>
                {reason}
              </li>
            ))}
          </ul>
        </Disclosure>
      )}
      <div class="row apart">
        <span class="hint grow clip">{t("folderIs", { folder })}</span>
        <Button icon="folder" onClick={() => askForChanges(circle)}>
          {t("changeCircle")}
        </Button>
        <Button look="danger" onClick={() => confirmLeave(circle)}>
          {t("leave")}
        </Button>
      </div>
    </Card>
  );
}
