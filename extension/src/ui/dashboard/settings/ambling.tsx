import { t } from "../../../shared/i18n";
import type { Settings } from "../../../shared/settings";
import { useAsk } from "../../answers";
import { Card } from "../../components/card";
import { Loaded } from "../../components/loaded";
import { Chips } from "../../components/options";
import { AdventureSlider, PreloadChoice, StayInChoice } from "../../components/preferences";
import { setter, useCheckedSettings } from "../../settings";
import { Disclosure } from "../parts/disclosure";
import { Languages } from "./languages";
import { Learner } from "./learner";
import { Shortcuts } from "./shortcuts";

const withNames = (title: string, names: string[]) => `${title}: ${names.join(", ") || t("none")}`;

export function AmblingSettings() {
  return <Loaded answer={useCheckedSettings()}>{(settings) => <Ambling {...settings} />}</Loaded>;
}

function Ambling(settings: Settings) {
  const categories = (useAsk("categories").value?.categories ?? [])
    .map(({ name }) => name)
    .filter(Boolean);
  const { learner, adventure, only_category, left_out, interests, languages, preload } = settings;
  const leftOut = t("leftOut");
  return (
    <>
      <Card title={t("howFar")} hint={learner === "amble" ? t("howFarHint") : t("howFarPaper")}>
        {learner === "amble" && (
          <AdventureSlider value={adventure} onChange={setter("adventure")} />
        )}
        <PreloadChoice value={preload} onChange={setter("preload")} />
      </Card>
      <Card title={t("categories")} hint={t("categoriesHint")}>
        <div class="row">
          <StayInChoice
            categories={categories}
            value={only_category}
            onChange={setter("only_category")}
          />
        </div>
        <Disclosure title={withNames(t("interests"), interests)}>
          <Chips
            label={t("interests")}
            values={categories}
            chosen={interests}
            onChange={setter("interests")}
          />
        </Disclosure>
        <Disclosure title={withNames(leftOut, left_out)}>
          <Chips
            label={leftOut}
            values={categories}
            chosen={left_out}
            onChange={setter("left_out")}
          />
        </Disclosure>
      </Card>
      <Languages chosen={languages} />
      <Shortcuts />
      <Learner {...settings} />
    </>
  );
}
