// Screens hold no copy of the host's state: they ask, and ask again after any change.

import { useLayoutEffect, useState } from "preact/hooks";
import { ask, type MessageType, type Result } from "../shared/host";
import { errorText } from "./format";
import { createSlot } from "./slot";

/** With neither field, the first answer is still on its way. */
export interface Answer<T> {
  value?: T;
  error?: string;
}

const revision = createSlot(0);

/** Makes everything on the screen ask again. */
export function refresh() {
  revision.set(revision.get() + 1);
}

/** As `ask`, for a message that changes what the screen shows. */
export function change<Type extends MessageType>(...message: Parameters<typeof ask<Type>>) {
  return ask<Type>(...message).finally(refresh);
}

/** Loads again when `key` changes. The old answer stays up meanwhile, so that nothing flickers. */
export function useAnswer<T>(load: () => Promise<T>, key = ""): Answer<T> {
  const [answer, setAnswer] = useState<Answer<T>>({});
  const asOf = revision.use();
  useLayoutEffect(() => {
    let wanted = true;
    load().then(
      (value) => wanted && setAnswer({ value }),
      (error) => wanted && setAnswer({ error: errorText(error) }),
    );
    return () => {
      wanted = false;
    };
  }, [key, asOf]);
  return answer;
}

export function useAsk<Type extends MessageType>(
  ...message: Parameters<typeof ask<Type>>
): Answer<Result<Type>> {
  return useAnswer(() => ask<Type>(...message), JSON.stringify(message));
}
