import type { Request } from "../../../shared/host";
import { plural, t } from "../../../shared/i18n";
import { change } from "../../answers";
import { openDialog } from "../../components/dialog";
import { toast } from "../../components/toast";

type Scope = Request<"forget">;

function offerToDeleteSetAside(scope: Scope, count: number) {
  openDialog({
    title: t("setAsideTitle"),
    body: <p>{plural("setAsideText", count)}</p>,
    action: t("delete"),
    destroys: true,
    run: () => change("forget", { ...scope, set_aside: true }),
  });
}

/** Asks the question, then forgets. */
export function confirmForget(question: string, scope: Scope, detail?: string) {
  openDialog({
    title: question,
    body: (
      <>
        {detail && <p class="inset">{detail}</p>}
        <p>{t("forgetWarning")}</p>
      </>
    ),
    action: t("forget"),
    destroys: true,
    async run() {
      const { events, views, set_aside } = await change("forget", scope);
      toast(t("forgotten", { events: plural("events", events), pages: plural("pages", views) }));
      if (set_aside > 0) offerToDeleteSetAside(scope, set_aside);
    },
  });
}

export const confirmForgetPage = (url: string) =>
  confirmForget(t("forgetPageQuestion"), { url }, url);
