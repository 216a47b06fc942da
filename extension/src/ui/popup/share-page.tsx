import { t } from "../../shared/i18n";
import { change, useAsk } from "../answers";
import { Button } from "../components/button";
import { toast } from "../components/toast";

/** Offered only to those with a circle of friends. */
export function SharePage(page: { url: string; title: string }) {
  const circles = useAsk("circles").value?.circles;
  if (!circles?.some(({ kind }) => kind === "friends")) return null;
  async function share() {
    await change("share_page", { ...page, on: true });
    toast(t("pageShared"), () => change("share_page", { ...page, on: false }));
  }
  return (
    <Button look="chip" icon="circle" onClick={share}>
      {t("sharePage")}
    </Button>
  );
}
