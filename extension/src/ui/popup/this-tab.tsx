import { type Command, runCommand, type TabState, tabState } from "../../shared/commands";
import { t } from "../../shared/i18n";
import { refresh, useAnswer } from "../answers";
import { describeApproval, describePick } from "../captions";
import { Banner } from "../components/banner";
import { Button } from "../components/button";
import { Loaded } from "../components/loaded";
import { SharePage } from "./share-page";
import { SiteScore } from "./site-score";

const tabId = chrome.tabs.query({ active: true, currentWindow: true }).then(([tab]) => tab?.id);

const run = async (command: Command) => runCommand(command, await tabId).finally(refresh);

/** For the commands whose outcome is behind the popup. */
const runAndClose = (command: Command) => run(command).then(() => window.close());

export function ThisTab() {
  const answer = useAnswer(async () => tabState(await tabId));
  const state = answer.value;
  const approved = Boolean(state?.page?.approved_view);
  return (
    <>
      <div class="moves">
        <Button
          look="large"
          icon="previous"
          label={t("commandPrevious")}
          disabled={!state?.canGoBack}
          onClick={() => runAndClose("previous")}
        />
        <Button look="primary large onward" icon="next" onClick={() => runAndClose("next")}>
          {t("commandNext")}
        </Button>
        <Button
          look="approve large"
          icon="heart"
          pressed={approved}
          disabled={!state?.page}
          onClick={() => run("approve")}
        >
          {approved ? t("approved") : t("commandApprove")}
        </Button>
      </div>
      {state?.notice && <Banner tone="bad">{state.notice}</Banner>}
      <Loaded answer={answer}>
        {({ page, ...rest }) =>
          page ? (
            <section class="card stack">
              <Page page={page} {...rest} />
              <SiteScore url={page.url} ambled={rest.shown !== null} />
            </section>
          ) : (
            <p class="card hint">{t("popupNoPage")}</p>
          )
        }
      </Loaded>
    </>
  );
}

function Page({
  page,
  shown,
  approval,
  toolbarHidden,
}: TabState & { page: NonNullable<TabState["page"]> }) {
  const approved = page.approved_view !== null;
  return (
    <div class="stack tight">
      <div>
        <h2 class="clip" title={page.site}>
          {page.site}
        </h2>
        <p class="hint">
          {describePick(page.category, shown?.reason) ||
            (page.in_catalog ? t("popupInCatalog") : t("popupFoundAlone"))}
        </p>
      </div>
      <p class="approval" role="status">
        {approved && approval && describeApproval(approval)}
      </p>
      <div class="row actions">
        {approved && (
          <Button look="chip" icon="close" onClick={() => run("undo")}>
            {t("commandUndo")}
          </Button>
        )}
        {shown && !approved && (
          <Button
            look="chip"
            icon="less"
            pressed={page.less}
            onClick={() => run(page.less ? "unless" : "less")}
          >
            {t("commandLess")}
          </Button>
        )}
        {(page.blocked || (page.in_catalog && !approved)) && (
          <Button
            look="chip"
            icon="block"
            pressed={page.blocked}
            onClick={() => run(page.blocked ? "unblock" : "block")}
          >
            {t("commandBlock")}
          </Button>
        )}
        <SharePage url={page.url} title={page.title} />
        {shown && toolbarHidden && (
          <Button look="chip" icon="up" onClick={() => runAndClose("toolbar")}>
            {t("popupShowToolbar")}
          </Button>
        )}
      </div>
    </div>
  );
}
