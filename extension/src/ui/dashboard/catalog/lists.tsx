import { t } from "../../../shared/i18n";
import { change, useAsk } from "../../answers";
import { Button } from "../../components/button";
import { Card } from "../../components/card";
import { Field, Form, textOf } from "../../components/form";
import { addressOf } from "../parts/address";
import { Sources } from "./sources";

export function Lists() {
  const offered = useAsk("sources").value?.offered ?? [];
  return (
    <>
      <Sources title={t("yourLists")} lists />
      <Card title={t("offeredLists")} hint={t("offeredListsHint")}>
        <ul class="items">
          {offered.map(({ key, name, about, subscribed }) => (
            <li key={key}>
              <div class="grow">
                <strong>{name}</strong>
                <p class="hint">{about}</p>
              </div>
              {subscribed ? (
                <span class="badge good">{t("subscribed")}</span>
              ) : (
                <Button
                  icon="add"
                  label={`${t("subscribe")}: ${name}`}
                  onClick={() => change("subscribe", { key })}
                >
                  {t("subscribe")}
                </Button>
              )}
            </li>
          ))}
        </ul>
        <Form onSubmit={(fields) => change("subscribe", { url: addressOf(textOf(fields, "url")) })}>
          <div class="row fields">
            <div class="grow">
              <Field
                name="url"
                required
                label={t("listAddress")}
                placeholder="example.org/blogroll.opml"
              />
            </div>
            <button type="submit" class="button">
              {t("subscribe")}
            </button>
          </div>
        </Form>
      </Card>
    </>
  );
}
