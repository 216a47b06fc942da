import type { ComponentType } from "preact";
import { t } from "../../shared/i18n";
import type { IconName } from "../components/icon";
import { Import } from "./catalog/import";
import { Lists } from "./catalog/lists";
import { CatalogSites } from "./catalog/sites";
import { Suggestions } from "./catalog/suggestions";
import { Circles } from "./circle/circles";
import { History } from "./history/history";
import { Overview } from "./overview/overview";
import type { TabProps } from "./route";
import { Search } from "./search/search";
import { AmblingSettings } from "./settings/ambling";
import { DataSettings } from "./settings/data";
import { PrivacySettings } from "./settings/privacy";
import { Ratings } from "./trust/ratings";
import { TrustedSites } from "./trust/sites";

interface Tab {
  id?: string;
  name?: string;
  Content: ComponentType<TabProps>;
}

export interface View {
  id: IconName;
  name: string;
  about: string;
  tabs: [Tab, ...Tab[]];
}

export const VIEWS: [View, ...View[]] = [
  { id: "overview", name: t("overview"), about: t("overviewAbout"), tabs: [{ Content: Overview }] },
  { id: "history", name: t("history"), about: t("historyAbout"), tabs: [{ Content: History }] },
  {
    id: "trust",
    name: t("trust"),
    about: t("trustAbout"),
    tabs: [
      { id: "sites", name: t("tabSites"), Content: TrustedSites },
      { id: "ratings", name: t("tabRatings"), Content: Ratings },
    ],
  },
  { id: "search", name: t("search"), about: t("searchAbout"), tabs: [{ Content: Search }] },
  {
    id: "catalog",
    name: t("catalog"),
    about: t("catalogAbout"),
    tabs: [
      { id: "sites", name: t("tabSites"), Content: CatalogSites },
      { id: "import", name: t("tabImport"), Content: Import },
      { id: "lists", name: t("tabLists"), Content: Lists },
      { id: "suggestions", name: t("tabSuggestions"), Content: Suggestions },
    ],
  },
  { id: "circle", name: t("circle"), about: t("circleAbout"), tabs: [{ Content: Circles }] },
  {
    id: "settings",
    name: t("settings"),
    about: t("settingsAbout"),
    tabs: [
      { id: "ambling", name: t("tabAmbling"), Content: AmblingSettings },
      { id: "privacy", name: t("tabPrivacy"), Content: PrivacySettings },
      { id: "data", name: t("tabData"), Content: DataSettings },
    ],
  },
];
