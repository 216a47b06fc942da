import type { ImportReport, Skipped } from "../../../generated/messages";
import { plural, t } from "../../../shared/i18n";
import { Button } from "../../components/button";
import { Card } from "../../components/card";
import { openDialog } from "../../components/dialog";
import { removeSource } from "./sources";

export function SkippedEntries({ skipped }: { skipped: Skipped }) {
  return (
    <>
      {skipped.map(({ reason, count, examples }) => (
        <details key={reason}>
          <summary>{t("skippedFor", { count, reason })}</summary>
          <ul class="hint">
            {examples.map((example) => (
              <li key={example} class="clip">
                {example}
              </li>
            ))}
          </ul>
        </details>
      ))}
    </>
  );
}

export function Report({ report, onDone }: { report: ImportReport; onDone: () => void }) {
  const { source, added, known, waiting, skipped } = report;
  const notes = [
    known > 0 && plural("reportKnown", known),
    waiting > 0 && plural("reportWaiting", waiting),
  ];
  // An earlier import of the same file is the same source, and goes with it.
  const confirmUndo = (id: number) =>
    openDialog({
      title: t("undoImport"),
      body: <p>{t("removeSourceText")}</p>,
      action: t("remove"),
      destroys: true,
      run: () => removeSource(id).then(onDone),
    });
  return (
    <div role="status">
      <Card
        title={t("reportAdded", { sites: plural("sites", added) })}
        hint={notes.filter(Boolean).join(" ")}
        actions={
          source !== null && <Button onClick={() => confirmUndo(source)}>{t("undoImport")}</Button>
        }
      >
        <SkippedEntries skipped={skipped} />
      </Card>
    </div>
  );
}
