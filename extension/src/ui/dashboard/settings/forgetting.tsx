import { useState } from "preact/hooks";
import { plural, t } from "../../../shared/i18n";
import { Card } from "../../components/card";
import { openDialog } from "../../components/dialog";
import { Field, Form, Select, textOf } from "../../components/form";
import { formatMoment } from "../../format";
import { configure, setter } from "../../settings";
import { addressOf } from "../parts/address";
import { confirmForget, confirmForgetPage } from "../parts/forget";

const HOUR_MS = 3_600_000;

function forgetRange(from: number, to: number) {
  if (from > to) throw new Error(t("rangeBackwards"));
  confirmForget(
    t("forgetRangeQuestion"),
    { from, to },
    `${formatMoment(from)} – ${formatMoment(to)}`,
  );
}

const forgetLast = (hours: number) => () => forgetRange(Date.now() - hours * HOUR_MS, Date.now());

const SCOPES = {
  hour: { name: t("lastHour"), confirm: forgetLast(1) },
  day: { name: t("lastDay"), confirm: forgetLast(24) },
  week: { name: t("lastWeek"), confirm: forgetLast(7 * 24) },
  range: {
    name: t("someDays"),
    // A date with a time is local, where a bare date would be UTC.
    confirm: (fields: FormData) =>
      forgetRange(
        Date.parse(`${fields.get("from")}T00:00`),
        Date.parse(`${fields.get("to")}T23:59:59.999`),
      ),
  },
  site: {
    name: t("aSite"),
    confirm(fields: FormData) {
      const site = textOf(fields, "site");
      confirmForget(t("forgetSiteQuestion", { site }), { site });
    },
  },
  page: {
    name: t("aPage"),
    confirm: (fields: FormData) => confirmForgetPage(addressOf(textOf(fields, "page"))),
  },
  everything: {
    name: t("everything"),
    confirm: () =>
      confirmForget(t("forgetAllQuestion"), { everything: true }, t("forgetAllDetail")),
  },
};

type Scope = keyof typeof SCOPES;

export function Forgetting({ foldAfterDays }: { foldAfterDays: number | null }) {
  const [scope, setScope] = useState<Scope>("hour");
  return (
    <Card title={t("forget")} hint={t("forgetHint")}>
      <Form onSubmit={SCOPES[scope].confirm}>
        <div class="row fields">
          <Select
            label={t("whatToForget")}
            value={scope}
            options={Object.entries(SCOPES).map(([key, { name }]) => [key as Scope, name])}
            onChange={setScope}
          />
          {scope === "range" && (
            <>
              <Field name="from" type="date" required label={t("from")} />
              <Field name="to" type="date" required label={t("to")} />
            </>
          )}
          {(scope === "site" || scope === "page") && (
            <div class="grow">
              <Field
                key={scope}
                name={scope}
                required
                label={scope === "site" ? t("site") : t("address")}
              />
            </div>
          )}
          <button type="submit" class="button danger">
            {t("forgetAction")}
          </button>
        </div>
      </Form>
      <Folding days={foldAfterDays} />
    </Card>
  );
}

function Folding({ days }: { days: number | null }) {
  const ages = [...new Set([30, 90, 365, days ?? 30])].sort((a, b) => a - b);
  const inDays = (count: number) => plural("days", count);
  const confirm = (age: number) =>
    openDialog({
      title: t("foldQuestion", { age: inDays(age) }),
      body: <p>{t("foldText")}</p>,
      action: t("fold"),
      destroys: true,
      run: () => configure({ fold_after_days: age }),
    });
  return (
    <div class="row">
      <Select
        label={t("folding")}
        value={String(days ?? "")}
        options={[
          ["", t("never")],
          ...ages.map((age): [string, string] => [
            String(age),
            t("afterAge", { age: inDays(age) }),
          ]),
        ]}
        onChange={(age) => (age ? confirm(Number(age)) : setter("fold_after_days")(null))}
      />
    </div>
  );
}
