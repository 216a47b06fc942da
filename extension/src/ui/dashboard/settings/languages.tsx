import { t } from "../../../shared/i18n";
import { Card } from "../../components/card";
import { Select } from "../../components/form";
import { Chips } from "../../components/options";
import { locale } from "../../format";
import { setter } from "../../settings";

const COMMON = "en es de fr pt it nl ja zh ru".split(" ");
const OTHERS =
  "af ar bg bn ca cs cy da el eo et eu fa fi ga gl he hi hr hu hy id is ka ko lt lv mk ms no pl ro sk sl sq sr sv sw ta te th tl tr uk ur vi".split(
    " ",
  );

export function Languages({ chosen }: { chosen: string[] }) {
  const names = new Intl.DisplayNames(locale, { type: "language" });
  const nameOf = (code: string) => names.of(code) ?? code;
  const others = OTHERS.filter((code) => !chosen.includes(code))
    .map((code): [string, string] => [code, nameOf(code)])
    .sort(([, a], [, b]) => a.localeCompare(b));
  const another = t("anotherLanguage");
  const choose = setter("languages");
  return (
    <Card title={t("languages")} hint={t("languagesHint")}>
      <Chips
        label={t("languages")}
        values={COMMON}
        chosen={chosen}
        textOf={nameOf}
        onChange={choose}
      />
      <div class="row">
        <Select
          bare
          label={another}
          value=""
          options={[["", another], ...others]}
          onChange={(code) => choose([...chosen, code])}
        />
      </div>
    </Card>
  );
}
