import "../styles/index.css";
import "./popup.css";
import { runCommand } from "../../shared/commands";
import { t } from "../../shared/i18n";
import { consent } from "../../shared/settings";
import { useAnswer } from "../answers";
import { Brand } from "../components/brand";
import { Button } from "../components/button";
import { Empty } from "../components/empty";
import { HostGate } from "../components/host-gate";
import { Notices } from "../components/notices";
import { mount } from "../mount";
import { setter, useSettings } from "../settings";
import { Steering } from "./steering";
import { ThisTab } from "./this-tab";

async function openDashboard() {
  await chrome.runtime.openOptionsPage();
  window.close();
}

function Pause() {
  const settings = useSettings();
  if (settings?.sensing !== "all" && settings?.sensing !== "ambled") return null;
  return (
    <Button
      look="quiet"
      icon="pause"
      label={t("pauseSensing")}
      pressed={settings.paused}
      onClick={() => setter("paused")(!settings.paused)}
    >
      {t("pause")}
    </Button>
  );
}

function Popup() {
  const agreed = useAnswer(consent.get).value;
  return (
    <>
      <header class="popup-head">
        <h1>
          <Brand />
        </h1>
        {agreed && <Pause />}
        <Button look="quiet" icon="overview" onClick={openDashboard}>
          {t("dashboard")}
        </Button>
      </header>
      <main class="popup stack">
        <HostGate>
          {agreed === false && (
            <Empty icon="next" title={t("notSetUp")} text={t("notSetUpText")}>
              <Button look="primary" onClick={() => runCommand("next").then(() => window.close())}>
                {t("setUp")}
              </Button>
            </Empty>
          )}
          {agreed && (
            <>
              <Notices />
              <ThisTab />
              <Steering />
            </>
          )}
        </HostGate>
      </main>
    </>
  );
}

mount(<Popup />);
