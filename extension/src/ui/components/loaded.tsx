import type { ComponentChildren } from "preact";
import { t } from "../../shared/i18n";
import { type Answer, refresh } from "../answers";
import { Banner } from "./banner";
import { Button } from "./button";

interface Props<T> {
  answer: Answer<T>;
  children: (value: T) => ComponentChildren;
}

/** Shows the host's answer, or the wait for it, or why there is none. */
export function Loaded<T>({ answer, children }: Props<T>) {
  if (answer.error !== undefined) {
    return (
      <Banner tone="bad" action={<Button onClick={refresh}>{t("tryAgain")}</Button>}>
        <strong>{t("loadFailed")}</strong> {answer.error}
      </Banner>
    );
  }
  if (answer.value === undefined) return <p class="loading">{t("loading")}</p>;
  return <>{children(answer.value)}</>;
}
