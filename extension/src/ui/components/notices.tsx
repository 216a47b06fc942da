import { t } from "../../shared/i18n";
import { change, useAsk } from "../answers";
import { formatMoment } from "../format";
import { Banner } from "./banner";
import { Button } from "./button";

const TITLES = {
  restored: t("noticeRestored"),
  reset: t("noticeReset"),
};

/** What happened to the store, until the user has read it. */
export function Notices() {
  const notices = useAsk("hello").value?.notices ?? [];
  return (
    <>
      {notices.map(({ id, at, kind, detail }) => (
        <Banner
          key={id}
          action={
            <Button onClick={() => change("dismiss_notice", { notice: id })}>{t("dismiss")}</Button>
          }
        >
          <strong>{TITLES[kind]}</strong>
          <p class="hint">
            {formatMoment(at)} · {detail}
          </p>
        </Banner>
      ))}
    </>
  );
}
