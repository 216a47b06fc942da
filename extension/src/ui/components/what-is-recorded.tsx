import { t } from "../../shared/i18n";

const FACTS = [
  [t("recordedAlways"), t("recordedAlwaysText")],
  [t("recordedSensed"), t("recordedSensedText")],
  [t("recordedNever"), t("recordedNeverText")],
  [t("recordedWhere"), t("recordedWhereText")],
];

export function WhatIsRecorded() {
  return (
    <dl class="facts">
      {FACTS.map(([term, text]) => (
        <div key={term}>
          <dt>{term}</dt>
          <dd>{text}</dd>
        </div>
      ))}
    </dl>
  );
}
