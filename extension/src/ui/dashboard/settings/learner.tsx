import { t } from "../../../shared/i18n";
import type { Settings } from "../../../shared/settings";
import { Card } from "../../components/card";
import { Field, Form, Select, textOf } from "../../components/form";
import { Choices } from "../../components/options";
import { toast } from "../../components/toast";
import { configure, setter } from "../../settings";

export function Learner(settings: Settings) {
  return (
    <Card title={t("learner")} hint={t("learnerHint")}>
      <Choices<Settings["learner"]>
        label={t("learner")}
        value={settings.learner}
        choices={[
          { value: "amble", title: t("learnerAmble"), hint: t("learnerAmbleHint") },
          { value: "paper", title: t("learnerPaper"), hint: t("learnerPaperHint") },
        ]}
        onChange={setter("learner")}
      />
      {settings.learner === "paper" && <PaperSettings {...settings} />}
    </Card>
  );
}

async function saveSteps(fields: FormData) {
  const gain = textOf(fields, "gain");
  await configure({ gain: gain ? Number(gain) : "1/k", floor: Number(textOf(fields, "floor")) });
  toast(t("saved"));
}

function PaperSettings({ gain, floor, rating, grouping }: Settings) {
  const number = { type: "number", step: "any", min: 0 } as const;
  return (
    <>
      <div class="columns">
        <Select
          label={t("ratingFunction")}
          value={rating}
          options={[
            ["inverse_square", t("ratingInverseSquare")],
            ["geometric", t("ratingGeometric")],
            ["linear", t("ratingLinear")],
          ]}
          onChange={setter("rating")}
        />
        <Select
          label={t("grouping")}
          value={grouping}
          options={[
            ["sites", t("tabSites")],
            ["categories", t("categories")],
          ]}
          onChange={setter("grouping")}
        />
      </div>
      <Form onSubmit={saveSteps}>
        <div class="columns">
          <Field
            name="gain"
            {...number}
            label={t("gain")}
            hint={t("gainHint")}
            placeholder="1/k"
            defaultValue={gain === "1/k" ? "" : String(gain)}
          />
          <Field
            name="floor"
            {...number}
            required
            label={t("floor")}
            hint={t("floorHint")}
            defaultValue={String(floor)}
          />
        </div>
        <div class="row end">
          <button type="submit" class="button">
            {t("saveSteps")}
          </button>
        </div>
      </Form>
    </>
  );
}
