import type { Trust } from "../../generated/messages";
import { t } from "../../shared/i18n";
import { formatDuration, formatScore } from "../format";

/** The nine events of the trust paper's Table 1, weightiest first. */
const EVENTS = [
  ["save_page", t("eventSavePage")],
  ["bookmark", t("eventBookmark")],
  ["print", t("eventPrint")],
  ["save_picture", t("eventSavePicture")],
  ["download", t("eventDownload")],
  ["copy", t("eventCopy")],
  ["find", t("eventFind")],
  ["form_input", t("eventFormInput")],
  ["scroll", t("eventScroll")],
].map(([kind = "", name], index) => ({ kind, name, colour: `var(--chart-${9 - index})` }));

function partsOf(earned: Trust["earned"]) {
  return EVENTS.map((event) => ({ ...event, part: earned[event.kind] ?? 0 })).filter(
    ({ part }) => part > 0,
  );
}

/** A score out of one, with a stretch for each kind of event that earned it. */
export function ScoreBar({ earned }: Pick<Trust, "earned">) {
  const parts = partsOf(earned).map((event) => ({
    ...event,
    text: `${event.name} +${formatScore(event.part)}`,
  }));
  const label = parts.map(({ text }) => text).join(", ") || t("scoreNothing");
  return (
    <div class="bar" role="img" aria-label={label}>
      {parts.map(({ kind, text, part, colour }) => (
        <span key={kind} title={text} style={{ width: `${part * 100}%`, "--colour": colour }} />
      ))}
    </div>
  );
}

export function ScoreLegend() {
  return (
    <ul class="legend">
      {EVENTS.map(({ kind, name, colour }) => (
        <li key={kind}>
          <span class="dot" style={{ "--colour": colour }} />
          {name}
        </li>
      ))}
    </ul>
  );
}

export function ScoreReasons({ trust }: { trust: Trust }) {
  return (
    <ul class="reasons">
      {partsOf(trust.earned).map(({ kind, name, part, colour }) => (
        <li key={kind}>
          <span class="dot" style={{ "--colour": colour }} />
          {name} <span class="soft">&nbsp;×{trust.events[kind]}</span>
          <span class="number">+{formatScore(part)}</span>
        </li>
      ))}
      {trust.read_ms > 0 && (
        <li>
          <span class="dot" />
          {t("scoreRead", { time: formatDuration(trust.read_ms) })}
          <span class="number">{t("scoreReadNote")}</span>
        </li>
      )}
      {trust.circle && (
        <li>
          <span class="dot" />
          {t("scoreCircle", { members: trust.circle.members })}
          <span class="number">{formatScore(trust.circle.score)}</span>
        </li>
      )}
    </ul>
  );
}
