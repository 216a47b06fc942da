// Runs in every frame of every page once the user has agreed. It only adds listeners: until the
// user does something, it reads nothing from the page, sends nothing and sets no timer.
import type { PageAct, ToContent } from "../signals";
import { senseAims } from "./aims";
import { senseClipboard, senseFind } from "./commands";
import { rememberPasswordFields } from "./fields";
import { senseFormInput } from "./form-input";
import { relayToPage } from "./inner-frame";
import { lifetime, listen } from "./listen";
import { reach } from "./reading";
import { senseScrolling } from "./scrolling";
import { observeInPage, pageState, senseTopFrame } from "./top-frame";

// A page that loads just as sensing starts gets this script twice. The last one stays.
const scope = globalThis as { ambleSensing?: AbortController };
if (scope.ambleSensing instanceof AbortController) scope.ambleSensing.abort();
scope.ambleSensing = lifetime;

const isTop = window === window.top;
const observe = isTop ? observeInPage : relayToPage;
const act = (kind: PageAct) => observe({ type: "act", kind });

for (const type of ["keydown", "pointerdown", "pointermove", "wheel"] as const) {
  listen(type, () => observe({ type: "presence" }));
}
rememberPasswordFields();
senseAims((aim) => observe({ type: "aim", aim }));
senseClipboard(() => act("copy"));
senseFind(() => act("find"));
senseFormInput(() => act("form_input"));
senseScrolling((box) => {
  act("scroll");
  reach(box);
});
if (isTop) senseTopFrame();

function onMessage(message: { sensing?: ToContent }, _: unknown, respond: (to: unknown) => void) {
  const signal = message.sensing;
  if (signal?.type === "stop") lifetime.abort();
  else if (signal?.type === "probe") respond(pageState());
  else if (signal) observe(signal);
}
chrome.runtime.onMessage.addListener(onMessage);
lifetime.signal.addEventListener("abort", () =>
  chrome.runtime?.onMessage.removeListener(onMessage),
);
