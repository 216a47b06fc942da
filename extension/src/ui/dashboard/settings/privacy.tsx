import { t } from "../../../shared/i18n";
import type { Settings } from "../../../shared/settings";
import { Button } from "../../components/button";
import { Card } from "../../components/card";
import { Field, Form, textOf } from "../../components/form";
import { Loaded } from "../../components/loaded";
import { Checkbox } from "../../components/options";
import { SensingChoice } from "../../components/preferences";
import { toast } from "../../components/toast";
import { WhatIsRecorded } from "../../components/what-is-recorded";
import { setExcluded } from "../../exclusions";
import { setter, useCheckedSettings } from "../../settings";
import { Forgetting } from "./forgetting";

export function PrivacySettings() {
  return <Loaded answer={useCheckedSettings()}>{(settings) => <Privacy {...settings} />}</Loaded>;
}

function Privacy(settings: Settings) {
  return (
    <>
      <Card title={t("sensingTitle")}>
        <SensingChoice value={settings.sensing} onChange={setter("sensing")} />
        <Checkbox
          name="paused"
          title={t("pauseSensing")}
          hint={t("pauseHint")}
          checked={settings.paused}
          onChange={setter("paused")}
        />
        <WhatIsRecorded />
      </Card>
      <Exclusions patterns={settings.excluded} />
      <Forgetting foldAfterDays={settings.fold_after_days} />
    </>
  );
}

async function include(pattern: string) {
  await setExcluded(pattern, false);
  toast(t("noLongerExcluded", { pattern }), () => setExcluded(pattern, true));
}

function Exclusions({ patterns }: { patterns: string[] }) {
  return (
    <Card title={t("exclusions")} hint={t("exclusionsHint")}>
      {patterns.length > 0 && (
        <div class="row">
          {patterns.map((pattern) => (
            <Button
              key={pattern}
              look="chip"
              icon="close"
              label={t("stopExcluding", { pattern })}
              onClick={() => include(pattern)}
            >
              <span class="clip">{pattern}</span>
            </Button>
          ))}
        </div>
      )}
      <Form onSubmit={(fields) => setExcluded(textOf(fields, "pattern"), true)}>
        <div class="row fields">
          <div class="grow">
            <Field name="pattern" required label={t("pattern")} placeholder="*.mybank.example" />
          </div>
          <button type="submit" class="button">
            {t("exclude")}
          </button>
        </div>
      </Form>
    </Card>
  );
}
