import { useState } from "preact/hooks";
import { t } from "../../../shared/i18n";
import { useAsk } from "../../answers";
import { Button } from "../../components/button";
import { Explanation } from "../../components/card";
import { Empty } from "../../components/empty";
import { Loaded } from "../../components/loaded";
import { CircleCard } from "./circle-card";
import { CreateCircle, JoinCircle } from "./new-circle";

export function Circles() {
  const answer = useAsk("circles", { all_members: true });
  const [making, setMaking] = useState<"friends" | "computers" | "join" | null>(null);
  const onClose = () => setMaking(null);
  if (making === "join") return <JoinCircle onClose={onClose} />;
  if (making) return <CreateCircle kind={making} onClose={onClose} />;
  return (
    <Loaded answer={answer}>
      {({ circles }) => {
        const ways = (
          <div class="row">
            <Button
              look={circles.length === 0 ? "primary" : ""}
              icon="circle"
              onClick={() => setMaking("friends")}
            >
              {t("createCircle")}
            </Button>
            <Button icon="add" onClick={() => setMaking("join")}>
              {t("joinCircle")}
            </Button>
            <Button icon="computer" onClick={() => setMaking("computers")}>
              {t("linkComputers")}
            </Button>
          </div>
        );
        return (
          <>
            {circles.map((circle) => (
              <CircleCard key={circle.circle} {...circle} />
            ))}
            {circles.length > 0 ? (
              ways
            ) : (
              <div class="card">
                <Empty icon="circle" title={t("noCircles")} text={t("noCirclesText")}>
                  {ways}
                </Empty>
              </div>
            )}
            <Explanation
              title={t("circleHow")}
              paragraphs={[t("circleHowRecords"), t("circleHowWeights")]}
            />
          </>
        );
      }}
    </Loaded>
  );
}
