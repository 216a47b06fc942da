import { useAsk } from "../answers";
import { AdventureSlider, StayInChoice } from "../components/preferences";
import { setter, useSettings } from "../settings";

export function Steering() {
  const settings = useSettings();
  const categories = useAsk("categories").value?.categories ?? [];
  if (!settings) return null;
  return (
    <div class="steering stack tight">
      {settings.learner === "amble" && (
        <AdventureSlider value={settings.adventure} onChange={setter("adventure")} />
      )}
      <StayInChoice
        categories={categories.map(({ name }) => name)}
        value={settings.only_category}
        onChange={setter("only_category")}
      />
    </div>
  );
}
