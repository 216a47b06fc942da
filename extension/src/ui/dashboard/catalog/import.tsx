import { useState } from "preact/hooks";
import type { ImportReport } from "../../../generated/messages";
import { ask } from "../../../shared/host";
import { t } from "../../../shared/i18n";
import { change } from "../../answers";
import { Banner } from "../../components/banner";
import { Button } from "../../components/button";
import { Card } from "../../components/card";
import { Empty } from "../../components/empty";
import { errorText } from "../../format";
import { FileButton, readForHost } from "../parts/file-button";
import { browserBookmarks } from "./browser-bookmarks";
import { type Choice, Preview, type Previewed } from "./import-preview";
import { Report } from "./import-report";
import { Sources } from "./sources";

type Stage =
  | { is: "choosing"; error?: string }
  | { is: "working"; title: string }
  | { is: "previewing"; file: Previewed }
  | { is: "done"; report: ImportReport };

export function Import() {
  const [stage, setStage] = useState<Stage>({ is: "choosing" });
  const startAgain = () => setStage({ is: "choosing" });

  async function work(title: string, job: () => Promise<Stage>) {
    setStage({ is: "working", title });
    setStage(await job().catch((error): Stage => ({ is: "choosing", error: errorText(error) })));
  }

  const preview = (file: File) =>
    work(t("importReading", { name: file.name }), async () => {
      const sent = { name: file.name, data: await readForHost(file) };
      return { is: "previewing", file: { ...sent, ...(await ask("preview_import", sent)) } };
    });

  const importFile = ({ name, data }: Previewed, choice: Choice) =>
    work(t("importAdding", { name }), async () => ({
      is: "done",
      report: await change("import", { name, data, ...choice }),
    }));

  if (stage.is === "previewing") {
    return (
      <Preview
        file={stage.file}
        onImport={(choice) => importFile(stage.file, choice)}
        onCancel={startAgain}
      />
    );
  }
  return (
    <>
      {stage.is === "choosing" && stage.error && (
        <Banner tone="bad">
          <strong>{t("importFailed")}</strong> {stage.error}
        </Banner>
      )}
      {stage.is === "done" && <Report report={stage.report} onDone={startAgain} />}
      {stage.is === "working" ? (
        <Card title={stage.title}>
          <progress aria-label={stage.title} />
        </Card>
      ) : (
        <DropZone onFile={preview} />
      )}
      <Sources title={t("pastImports")} lists={false} />
    </>
  );
}

function DropZone({ onFile }: { onFile: (file: File) => unknown }) {
  const [over, setOver] = useState(false);
  return (
    <section
      class={over ? "drop-zone over" : "drop-zone"}
      aria-label={t("dropTitle")}
      onDragOver={(event) => {
        event.preventDefault();
        setOver(true);
      }}
      onDragLeave={() => setOver(false)}
      onDrop={(event) => {
        event.preventDefault();
        setOver(false);
        const file = event.dataTransfer?.files[0];
        if (file) onFile(file);
      }}
    >
      <Empty icon="upload" title={t("dropTitle")} text={t("dropText")}>
        <div class="row">
          <FileButton look="primary" onFile={onFile}>
            {t("chooseFile")}
          </FileButton>
          <Button icon="bookmark" onClick={async () => onFile(await browserBookmarks())}>
            {t("useBookmarks")}
          </Button>
        </div>
      </Empty>
    </section>
  );
}
