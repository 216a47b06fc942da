import type { ComponentChildren } from "preact";
import { describeProblem, type HostStatus, hostStatus, reconnect } from "../../shared/host";
import { t } from "../../shared/i18n";
import { createSlot } from "../slot";
import { Button } from "./button";
import { Empty } from "./empty";

const status = createSlot<HostStatus>({ state: "connecting" });
// A problem stays up during the next attempt, so that the screen does not flash.
hostStatus.watch((value) => value.state === "connecting" || status.set(value));

/** Shows its children while the host can be reached, and else what is wrong and the fix. */
export function HostGate({ children }: { children: ComponentChildren }) {
  const current = status.use();
  if (current.state === "connecting" || current.state === "ready") return <>{children}</>;
  return (
    <div class="card" role="alert">
      <Empty icon="warning" title={t("hostAway")} text={describeProblem(current.state)}>
        {current.detail && <p class="banner">{current.detail}</p>}
        <Button look="primary" icon="sync" onClick={() => reconnect()}>
          {t("tryAgain")}
        </Button>
        <p class="hint">{t("hostAwayHint")}</p>
      </Empty>
    </div>
  );
}
