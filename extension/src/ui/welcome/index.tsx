import "../styles/index.css";
import "./welcome.css";
import { t } from "../../shared/i18n";
import { Brand } from "../components/brand";
import { Landscape } from "../components/landscape";
import { mount } from "../mount";
import { Setup } from "./setup";
import { Steps } from "./steps";

document.title = t("welcomeTitle");

mount(
  <>
    <header class="hero">
      <Brand />
      <h1>{t("welcomeHeading")}</h1>
      <p>{t("welcomeLead")}</p>
      <Landscape />
    </header>
    <main class="welcome stack">
      <Steps />
      <Setup />
    </main>
  </>,
);
