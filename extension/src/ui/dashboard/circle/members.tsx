import type { Result } from "../../../shared/host";
import { plural, t } from "../../../shared/i18n";
import { change } from "../../answers";
import { Button } from "../../components/button";
import { openDialog } from "../../components/dialog";
import { formatChance, formatUtcDay } from "../../format";
import { Measure } from "../parts/measure";
import { Pager, usePaging } from "../parts/pager";

export type Circle = Result<"circles">["circles"][number];
type Member = Circle["members"][number];

function confirmRemove({ circle }: Circle, { member, name }: Member) {
  openDialog({
    title: t("rekeyQuestion", { name }),
    body: <p>{t("rekeyText", { name })}</p>,
    action: t("remove"),
    destroys: true,
    run: () => change("circle_rekey", { circle, without: [member] }),
  });
}

export function Members(circle: Circle) {
  const paging = usePaging(10);
  const { offset, limit } = paging.range;
  return (
    <>
      <ul class="items">
        {circle.members.slice(offset, offset + limit).map((member) => (
          <Row key={member.member} circle={circle} member={member} />
        ))}
      </ul>
      {circle.member_count < 2 && <p class="hint">{t("aloneSoFar")}</p>}
      <Pager {...paging} total={circle.members.length} />
    </>
  );
}

function Row({ circle, member }: { circle: Circle; member: Member }) {
  const { name, is_self, muted, likeness, searches, last_day } = member;
  const friends = circle.kind === "friends";
  const about = [
    plural("searches", searches),
    last_day !== null && t("lastActive", { day: formatUtcDay(last_day) }),
  ];
  const muting = muted ? t("unmute") : t("mute");
  const mute = () =>
    change("circle_mute", { circle: circle.circle, member: member.member, on: !muted });
  return (
    <li class="row">
      <span class="initial" aria-hidden="true">
        {[...name][0]}
      </span>
      <div class="grow">
        <strong class="clip">{name}</strong>
        <p class="hint">{about.filter(Boolean).join(" · ")}</p>
      </div>
      {muted && <span class="badge warm">{t("muted")}</span>}
      {is_self ? (
        <span class="badge good">{friends ? t("you") : t("thisComputer")}</span>
      ) : (
        <>
          {friends && (
            <Measure
              share={likeness ?? 0}
              text={
                likeness === null
                  ? t("likenessUnknown")
                  : t("likeness", { share: formatChance(likeness) })
              }
            />
          )}
          {friends && (
            <Button look="chip" label={`${muting}: ${name}`} onClick={mute}>
              {muting}
            </Button>
          )}
          <Button
            look="quiet"
            icon="close"
            label={`${t("remove")}: ${name}`}
            onClick={() => confirmRemove(circle, member)}
          />
        </>
      )}
    </li>
  );
}
