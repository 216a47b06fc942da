import { useEffect } from "preact/hooks";
import type { Result } from "../../../shared/host";
import { plural, t } from "../../../shared/i18n";
import { change, refresh, useAsk } from "../../answers";
import { Button } from "../../components/button";
import { Card } from "../../components/card";
import { openDialog } from "../../components/dialog";
import { Loaded } from "../../components/loaded";
import { toast } from "../../components/toast";
import { formatRecentDay } from "../../format";

type Source = Result<"sources">["sources"][number];

const PROGRESS_MS = 1500;

export async function removeSource(source: number) {
  const { removed } = await change("remove_source", { source });
  toast(t("removedSites", { sites: plural("sites", removed) }));
}

const isFetching = ({ kind, sites, waiting, error }: Source) =>
  waiting > 0 || (kind === "list" && sites === 0 && !error);

/** The subscribed lists, or else the imports. */
export function Sources({ title, lists }: { title: string; lists: boolean }) {
  const answer = useAsk("sources");
  const sources = answer.value?.sources.filter(({ kind }) => (kind === "list") === lists) ?? [];
  useEffect(() => {
    if (!sources.some(isFetching) || document.hidden) return;
    const timer = setTimeout(refresh, PROGRESS_MS);
    return () => clearTimeout(timer);
  }, [answer]);
  return (
    <Loaded answer={answer}>
      {() =>
        sources.length > 0 && (
          <Card title={title}>
            <ul class="items">
              {sources.map((source) => (
                <Row key={source.source} {...source} />
              ))}
            </ul>
          </Card>
        )
      }
    </Loaded>
  );
}

function Row(props: Source) {
  const { source, kind, name, at, sites, waiting, error } = props;
  const action = kind === "list" ? t("unsubscribe") : t("remove");
  const confirm = () =>
    openDialog({
      title: t("removeSourceQuestion", { name }),
      body: <p>{t("removeSourceText")}</p>,
      action,
      destroys: true,
      run: () => removeSource(source),
    });
  const about = [
    plural("sites", sites),
    formatRecentDay(at),
    waiting > 0 && t("sourceWaiting", { count: waiting }),
  ];
  return (
    <li>
      <div class="grow">
        <strong class="clip">{name}</strong>
        <p class="hint">{about.filter(Boolean).join(" · ")}</p>
        {error && <p class="hint problem">{error}</p>}
      </div>
      {isFetching(props) && <span class="badge">{t("fetching")}</span>}
      <Button label={`${action}: ${name}`} onClick={confirm}>
        {action}
      </Button>
    </li>
  );
}
