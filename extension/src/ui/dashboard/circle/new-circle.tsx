import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { ask, type Result } from "../../../shared/host";
import { t } from "../../../shared/i18n";
import { change, useAsk } from "../../answers";
import { Banner } from "../../components/banner";
import { Button } from "../../components/button";
import { Card } from "../../components/card";
import { Field, Form, textOf } from "../../components/form";
import { Loaded } from "../../components/loaded";
import { EventsCheckbox, FolderField } from "./fields";
import { showInvite } from "./invite";
import { Shared } from "./shared";

type Sharing = Result<"circle_shared">;

interface Closable {
  onClose: () => void;
}

function membership(fields: FormData) {
  return {
    folder: textOf(fields, "folder"),
    member_name: textOf(fields, "member"),
    share_events: fields.has("events"),
  };
}

function Actions({ action, onClose }: { action: string } & Closable) {
  return (
    <div class="row end">
      <Button onClick={onClose}>{t("cancel")}</Button>
      <button type="submit" class="button primary">
        {action}
      </button>
    </div>
  );
}

/** What starting and joining both ask, with what would be shared. */
function MemberFields({ sharing, children }: { sharing: Sharing; children?: ComponentChildren }) {
  const friends = sharing.kind === "friends";
  return (
    <>
      <div class="columns">
        {children}
        <Field name="member" required label={friends ? t("memberName") : t("computerName")} />
      </div>
      <FolderField />
      {!friends && <EventsCheckbox />}
      <div class="inset stack tight">
        <h3>{t("willShare")}</h3>
        <Shared {...sharing} />
      </div>
    </>
  );
}

export function CreateCircle({ kind, onClose }: Pick<Sharing, "kind"> & Closable) {
  const friends = kind === "friends";
  const title = friends ? t("createCircle") : t("linkComputers");
  const answer = useAsk("circle_shared");
  async function create(fields: FormData) {
    const name = friends ? textOf(fields, "name") : t("myComputers");
    const { invite } = await change("circle_create", { name, kind, ...membership(fields) });
    onClose();
    showInvite(kind, invite);
  }
  return (
    <Card title={title} hint={friends ? t("createHint") : t("linkHint")}>
      <Loaded answer={answer}>
        {(sharing) => (
          <Form onSubmit={create}>
            <MemberFields sharing={{ ...sharing, kind }}>
              {friends && <Field name="name" required label={t("circleName")} />}
            </MemberFields>
            <Actions action={title} onClose={onClose} />
          </Form>
        )}
      </Loaded>
    </Card>
  );
}

export function JoinCircle({ onClose }: Closable) {
  const [offer, setOffer] = useState<{ invite: string; sharing: Sharing } | null>(null);
  async function read(fields: FormData) {
    const invite = textOf(fields, "invite");
    setOffer({ invite, sharing: await ask("circle_shared", { invite }) });
  }
  if (!offer) {
    return (
      <Card title={t("joinCircle")} hint={t("joinHint")}>
        <Form onSubmit={read}>
          <Field name="invite" required label={t("invite")} />
          <Actions action={t("continue")} onClose={onClose} />
        </Form>
      </Card>
    );
  }
  const { invite, sharing } = offer;
  async function join(fields: FormData) {
    await change("circle_join", { invite, ...membership(fields) });
    onClose();
  }
  return (
    <Card title={t("joinNamed", { name: sharing.name ?? "" })}>
      {sharing.kind === "computers" && <Banner>{t("joinComputersWarning")}</Banner>}
      <Form key="join" onSubmit={join}>
        <MemberFields sharing={sharing} />
        <Actions action={t("join")} onClose={onClose} />
      </Form>
    </Card>
  );
}
