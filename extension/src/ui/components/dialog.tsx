import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../../shared/i18n";
import { createSlot } from "../slot";
import { Form } from "./form";

interface Question {
  title: string;
  body: ComponentChildren;
  /** The text of the button that goes ahead. */
  action: string;
  /** The text of the other button, where “Cancel” would mislead. */
  dismissal?: string;
  destroys?: boolean;
  /** Gets the body's fields. If it throws, the dialog stays open and says why. */
  run: (fields: FormData) => unknown;
}

const asked = createSlot<Question | null>(null);

/** Asks before going ahead. */
export const openDialog: (question: Question) => void = asked.set;

export function Dialogs() {
  const question = asked.use();
  return question && <Dialog key={question.title} question={question} />;
}

function Dialog({ question }: { question: Question }) {
  const dialog = useRef<HTMLDialogElement>(null);
  const title = useId();
  useLayoutEffect(() => dialog.current?.showModal(), []);
  const close = () => dialog.current?.close();
  // Going ahead may have raised a further question.
  const withdraw = () => asked.get() === question && asked.set(null);
  return (
    <dialog ref={dialog} class="dialog" aria-labelledby={title} onClose={withdraw}>
      <Form
        onSubmit={async (fields) => {
          await question.run(fields);
          close();
        }}
      >
        <h2 id={title}>{question.title}</h2>
        {question.body}
        <div class="row end">
          <button type="button" class="button" onClick={close}>
            {question.dismissal ?? t("cancel")}
          </button>
          <button type="submit" class={question.destroys ? "button danger" : "button primary"}>
            {question.action}
          </button>
        </div>
      </Form>
    </dialog>
  );
}
