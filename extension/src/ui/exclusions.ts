import { ask } from "../shared/host";
import { t } from "../shared/i18n";
import { toast } from "./components/toast";
import { configure } from "./settings";

export async function setExcluded(pattern: string, on: boolean) {
  const others = (await ask("settings")).excluded.filter((other) => other !== pattern);
  await configure({ excluded: on ? [...others, pattern] : others });
}

export async function exclude(site: string) {
  await setExcluded(site, true);
  toast(t("siteExcluded", { site }), () => setExcluded(site, false));
}
