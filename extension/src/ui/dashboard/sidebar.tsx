import { t } from "../../shared/i18n";
import { Brand } from "../components/brand";
import { Icon } from "../components/icon";
import { Landscape } from "../components/landscape";
import { NextButton } from "./parts/next-button";
import { VIEWS, type View } from "./views";

export function Sidebar({ current }: { current: View }) {
  return (
    <header class="sidebar">
      <Brand />
      <NextButton />
      <nav aria-label={t("dashboard")}>
        {VIEWS.map(({ id, name }) => (
          <a key={id} href={`#${id}`} aria-current={id === current.id ? "page" : undefined}>
            <Icon name={id} />
            {name}
          </a>
        ))}
      </nav>
      <Landscape />
    </header>
  );
}
