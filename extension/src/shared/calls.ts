// Functions that run in the background and can be called alike from there and from our own pages.
import { describeError, HostError } from "./host-error";

type Outcome = { value: unknown } | { error: { code: string; message: string } };

export interface BackgroundCall<Args extends unknown[], Result> {
  (...args: Args): Promise<Result>;
  /** Gives the function its body. Only the background does this, as it starts. */
  serve(body: (...args: Args) => Promise<Result>): void;
}

/** A content script runs in a web page's process, which a hostile page may have taken over. */
const isOwnPage = (sender: chrome.runtime.MessageSender) =>
  sender.url?.startsWith(chrome.runtime.getURL("")) === true;

export function backgroundCall<Args extends unknown[], Result>(
  name: string,
): BackgroundCall<Args, Result> {
  let run = async (...args: Args): Promise<Result> => {
    const outcome: Outcome | undefined = await chrome.runtime.sendMessage({ call: name, args });
    if (!outcome) throw new HostError("forbidden", `${name} is only for Amble's own pages`);
    if ("error" in outcome) throw new HostError(outcome.error.code, outcome.error.message);
    return outcome.value as Result;
  };

  function serve(body: typeof run) {
    run = body;
    chrome.runtime.onMessage.addListener((message, sender, respond: (reply: Outcome) => void) => {
      if (message?.call !== name || !isOwnPage(sender)) return false;
      body(...(message.args as Args)).then(
        (value) => respond({ value }),
        (error) => respond({ error: describeError(error) }),
      );
      return true;
    });
  }

  return Object.assign((...args: Args) => run(...args), { serve });
}
