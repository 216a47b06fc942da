import type { Trust } from "../../generated/messages";
import { t } from "../../shared/i18n";
import { change } from "../answers";
import { toastErrors } from "./toast";

export const RATINGS = Array.from({ length: 10 }, (_, index) => index + 1);

/** Pressing the present rating clears it. */
export function Rating({ site, rating }: Pick<Trust, "site" | "rating">) {
  const rate = (value: number) => change("rate", { site, rating: value === rating ? null : value });
  return (
    <fieldset class="rating" aria-label={t("ratingOf", { site })}>
      {RATINGS.map((value) => (
        <button
          key={value}
          type="button"
          class={value <= (rating ?? 0) ? "reached" : ""}
          aria-pressed={value === rating}
          onClick={() => toastErrors(() => rate(value))}
        >
          {value}
        </button>
      ))}
    </fieldset>
  );
}
