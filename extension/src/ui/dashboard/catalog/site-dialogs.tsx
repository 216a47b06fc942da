import { t } from "../../../shared/i18n";
import { change } from "../../answers";
import { openDialog } from "../../components/dialog";
import { Field, textOf } from "../../components/form";
import { toast } from "../../components/toast";
import { categoryName } from "../../format";
import { addressOf } from "../parts/address";

function CategoryField() {
  return <Field name="category" list="categories" label={t("category")} hint={t("categoryHint")} />;
}

export async function addSite(url: string, category = "") {
  const { site, added } = await change("add_site", { url, ...(category && { category }) });
  toast(added ? t("siteAdded", { site }) : t("siteKnown", { site }));
}

export function askForSite() {
  openDialog({
    title: t("addSite"),
    body: (
      <>
        <Field name="url" required label={t("address")} placeholder="example.org" />
        <CategoryField />
      </>
    ),
    action: t("add"),
    run: (fields) => addSite(addressOf(textOf(fields, "url")), textOf(fields, "category")),
  });
}

export function askForCategory(site: string, before: string) {
  openDialog({
    title: t("moveOf", { site }),
    body: <CategoryField />,
    action: t("move"),
    async run(fields) {
      const category = textOf(fields, "category");
      await change("move_site", { site, category });
      toast(t("moved", { site, category: categoryName(category) }), () =>
        change("move_site", { site, category: before }),
      );
    },
  });
}
