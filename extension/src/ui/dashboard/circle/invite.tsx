import { t } from "../../../shared/i18n";
import { openDialog } from "../../components/dialog";
import { toast } from "../../components/toast";

export function showInvite(kind: "friends" | "computers", invite: string) {
  openDialog({
    title: t("invite"),
    body: (
      <>
        <p>{kind === "friends" ? t("inviteFriends") : t("inviteComputers")}</p>
        <textarea
          class="invite"
          readOnly
          rows={4}
          aria-label={t("invite")}
          value={invite}
          onFocus={(event) => event.currentTarget.select()}
        />
      </>
    ),
    action: t("copy"),
    dismissal: t("close"),
    async run() {
      await navigator.clipboard.writeText(invite);
      toast(t("inviteCopied"));
    },
  });
}
