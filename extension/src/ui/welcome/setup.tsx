import { useState } from "preact/hooks";
import { runCommand } from "../../shared/commands";
import { ask } from "../../shared/host";
import { t } from "../../shared/i18n";
import { consent, type Settings } from "../../shared/settings";
import { useAsk } from "../answers";
import { Button } from "../components/button";
import { Card } from "../components/card";
import { HostGate } from "../components/host-gate";
import { Loaded } from "../components/loaded";
import { Chips } from "../components/options";
import { PreloadChoice, SensingChoice } from "../components/preferences";
import { WhatIsRecorded } from "../components/what-is-recorded";

type Choices = Pick<Settings, "sensing" | "preload" | "interests">;

export function Setup() {
  // Kept above the gate, so that the choices outlast a restart of the host.
  const [chosen, setChosen] = useState<Partial<Choices>>({});
  return (
    <HostGate>
      <Questions chosen={chosen} choose={(values) => setChosen({ ...chosen, ...values })} />
    </HostGate>
  );
}

async function start(values: Choices) {
  await ask("add_starter");
  await ask("configure", { values });
  await consent.set(true);
  await runCommand("next");
}

interface Props {
  chosen: Partial<Choices>;
  choose: (values: Partial<Choices>) => void;
}

function Questions({ chosen, choose }: Props) {
  const starter = useAsk("starter");
  // Another browser may have been through this page, and all browsers share the settings.
  const saved = useAsk("settings");
  return (
    <Loaded answer={saved}>
      {(settings) => {
        const { sensing, preload, interests } = { ...settings, ...chosen };
        return (
          <>
            <Card title={t("sensingTitle")} hint={t("welcomeSensingHint")}>
              <SensingChoice value={sensing} onChange={(sensing) => choose({ sensing })} />
              <WhatIsRecorded />
            </Card>
            <Card title={t("welcomePreload")}>
              <PreloadChoice value={preload} onChange={(preload) => choose({ preload })} />
            </Card>
            <Card title={t("welcomeInterests")} hint={t("welcomeInterestsHint")}>
              <Loaded answer={starter}>
                {({ categories }) => (
                  <Chips
                    label={t("interests")}
                    values={categories.map(({ name }) => name)}
                    chosen={interests}
                    onChange={(interests) => choose({ interests })}
                  />
                )}
              </Loaded>
            </Card>
            <div class="start">
              <p class="hint">
                {sensing === "unset" ? t("welcomeChooseFirst") : t("welcomeAgree")}
              </p>
              <Button
                look="primary large onward"
                icon="next"
                disabled={sensing === "unset"}
                onClick={() => start({ sensing, preload, interests })}
              >
                {t("welcomeStart")}
              </Button>
            </div>
          </>
        );
      }}
    </Loaded>
  );
}
