import { useEffect } from "preact/hooks";
import { t } from "../../shared/i18n";
import { errorText } from "../format";
import { createSlot } from "../slot";
import { Icon } from "./icon";

interface Toast {
  text: string;
  failed?: boolean;
  undo?: (() => unknown) | undefined;
}

const SHOWN_MS = 10_000;
const shown = createSlot<Toast | null>(null);

/** Says what was just done, and offers to take it back. */
export function toast(text: string, undo?: () => unknown) {
  shown.set({ text, undo });
}

export async function toastErrors(action: () => unknown) {
  try {
    await action();
  } catch (error) {
    shown.set({ text: errorText(error), failed: true });
  }
}

export function Toasts() {
  const current = shown.use();
  const close = () => shown.set(null);
  useEffect(() => {
    if (!current || current.failed) return;
    const timer = setTimeout(close, SHOWN_MS);
    return () => clearTimeout(timer);
  }, [current]);
  const undo = current?.undo;
  return (
    <div class="toasts" role="status">
      {current && (
        <div class={current.failed ? "toast bad" : "toast"}>
          <span>{current.text}</span>
          {undo && (
            <button
              type="button"
              class="button"
              onClick={() => {
                close();
                toastErrors(undo);
              }}
            >
              {t("undo")}
            </button>
          )}
          <button type="button" class="button quiet" aria-label={t("dismiss")} onClick={close}>
            <Icon name="close" />
          </button>
        </div>
      )}
    </div>
  );
}
