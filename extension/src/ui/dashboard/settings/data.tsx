import { ask, type Request } from "../../../shared/host";
import { t } from "../../../shared/i18n";
import { change, useAsk } from "../../answers";
import { Button } from "../../components/button";
import { Card } from "../../components/card";
import { openDialog } from "../../components/dialog";
import { toast } from "../../components/toast";
import { FileButton, readForHost } from "../parts/file-button";
import { Backups } from "./backups";

type Export = Request<"export">;

const FILES: { what: Export["what"]; formats: Export["format"][]; name: string; about: string }[] =
  [
    {
      what: "strategy",
      formats: ["json", "csv"],
      name: t("dataStrategy"),
      about: t("dataStrategyAbout"),
    },
    { what: "trust", formats: ["json", "csv"], name: t("dataTrust"), about: t("dataTrustAbout") },
    { what: "likes", formats: ["html"], name: t("dataLikes"), about: t("dataLikesAbout") },
    { what: "catalog", formats: ["opml"], name: t("catalog"), about: t("dataCatalogAbout") },
  ];

/** Time for the browser to ask where to save. */
const KEEP_DOWNLOAD_MS = 600_000;

async function download(request: Export) {
  const { name, media_type, text } = await ask("export", request);
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([text], { type: media_type }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), KEEP_DOWNLOAD_MS);
}

function confirmImport(what: Request<"import_learned">["what"], file: File) {
  openDialog({
    title: t("importLearnedQuestion", { name: file.name }),
    body: <p>{what === "strategy" ? t("importStrategyText") : t("importLearnedText")}</p>,
    action: t("tabImport"),
    async run() {
      const { count } = await change("import_learned", { what, data: await readForHost(file) });
      toast(t("importedLearned", { count }));
    },
  });
}

export function DataSettings() {
  const version = useAsk("hello").value?.version;
  return (
    <>
      <Card title={t("exportAndImport")} hint={t("exportHint")}>
        <ul class="items">
          {FILES.map(({ what, formats, name, about }) => (
            <li key={what} class="row">
              <div class="grow">
                <strong>{name}</strong>
                <p class="hint">{about}</p>
              </div>
              <div class="row">
                {formats.map((format) => (
                  <Button
                    key={format}
                    icon="download"
                    label={t("exportAs", { name, format: format.toUpperCase() })}
                    onClick={() => download({ what, format })}
                  >
                    {format.toUpperCase()}
                  </Button>
                ))}
                {what === "catalog" ? (
                  <Button
                    icon="upload"
                    label={`${t("tabImport")}: ${name}`}
                    onClick={() => location.assign("#catalog/import")}
                  >
                    {t("tabImport")}
                  </Button>
                ) : (
                  <FileButton
                    label={`${t("tabImport")}: ${name}`}
                    onFile={(file) => confirmImport(what, file)}
                  >
                    {t("tabImport")}
                  </FileButton>
                )}
              </div>
            </li>
          ))}
        </ul>
      </Card>
      <Backups />
      {version && (
        <p class="hint">
          {t("versions", { extension: chrome.runtime.getManifest().version, program: version })}
        </p>
      )}
    </>
  );
}
