import "../styles/index.css";
import "./dashboard.css";
import "./tables.css";
import { useEffect, useRef } from "preact/hooks";
import { t } from "../../shared/i18n";
import { consent } from "../../shared/settings";
import { useAnswer } from "../answers";
import { Banner } from "../components/banner";
import { HostGate } from "../components/host-gate";
import { Notices } from "../components/notices";
import { mount } from "../mount";
import { useRoute } from "./route";
import { Sidebar } from "./sidebar";
import { VIEWS } from "./views";

function SetUpReminder() {
  if (useAnswer(consent.get).value !== false) return null;
  return (
    <Banner
      action={
        <a class="button" href="welcome.html">
          {t("setUp")}
        </a>
      }
    >
      {t("notSetUpText")}
    </Banner>
  );
}

function Dashboard() {
  const route = useRoute();
  const view = VIEWS.find(({ id }) => id === route.view) ?? VIEWS[0];
  const tab = view.tabs.find(({ id }) => id === route.tab) ?? view.tabs[0];
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => {
    document.title = `${view.name} · ${t("brand")}`;
    // As after a page load: at the top, where a screen reader says what has opened.
    const searchBox = view.id === "search" && document.querySelector<HTMLElement>("main input");
    (searchBox || heading.current)?.focus({ preventScroll: true });
    window.scrollTo(0, 0);
  }, [view]);
  return (
    <div class="dashboard">
      <Sidebar current={view} />
      <main class="stack">
        <header>
          <h1 ref={heading} tabIndex={-1}>
            {view.name}
          </h1>
          <p class="soft">{view.about}</p>
        </header>
        {view.tabs.length > 1 && (
          <nav class="tabs" aria-label={view.name}>
            {view.tabs.map(({ id, name }) => (
              <a
                key={id}
                href={`#${view.id}/${id}`}
                aria-current={id === tab.id ? "page" : undefined}
              >
                {name}
              </a>
            ))}
          </nav>
        )}
        <HostGate>
          <SetUpReminder />
          <Notices />
          <tab.Content key={route.hash} query={route.query} />
        </HostGate>
      </main>
    </div>
  );
}

mount(<Dashboard />);
