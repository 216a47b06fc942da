// The floating toolbar. The background puts it only on pages in Amble's own tabs.
import {
  type FromToolbar,
  type ToolbarView,
  type ToToolbar,
  toolbarHidden,
} from "../shared/toolbar";
import { createControls } from "./controls";
import { createLayer } from "./layer";
import { makeMovable, savedPosition } from "./position";

async function start() {
  let view: ToolbarView | null = null;
  let hidden = true;
  let tookFocus = false;

  const controls = createControls({
    command: (command, byKeyboard) => send({ toolbar: "command", command, byKeyboard }),
    openDashboard: () => send({ toolbar: "dashboard" }),
    hide: () => toolbarHidden.set(true),
  });
  const layer = createLayer(controls.root);
  const moveTo = makeMovable(controls.root, controls.grip);

  async function send(message: FromToolbar): Promise<ToolbarView | null> {
    try {
      return await chrome.runtime.sendMessage(message);
    } catch {
      // After an update or an uninstall, nothing is left to answer this copy.
      if (!chrome.runtime?.id) layer.setVisible(false);
      return null;
    }
  }

  function show(latest = view) {
    view = latest;
    if (view) controls.render(view);
    layer.setVisible(view !== null && !hidden);
    if (!view?.takeFocus || hidden || tookFocus) return;
    tookFocus = true;
    if (document.activeElement !== layer.host) controls.next.focus();
  }

  function setHidden(value: boolean) {
    hidden = value;
    show();
  }

  // What follows a press on the page is the user's own navigation, not a redirect.
  const untouched = new AbortController();
  function noteTouch({ isTrusted, target }: Event) {
    if (!isTrusted || target === layer.host) return;
    untouched.abort();
    void send({ toolbar: "touched" });
  }
  for (const type of ["pointerdown", "keydown", "click"]) {
    addEventListener(type, noteTouch, { capture: true, passive: true, signal: untouched.signal });
  }

  const askForView = async () => show(await send({ toolbar: "view" }));
  addEventListener("pageshow", ({ persisted }) => persisted && askForView());

  chrome.runtime.onMessage.addListener((message: ToToolbar, _sender, respond) => {
    if (!message?.toolbar) return;
    if (message.toolbar === "show") show(message.view);
    if (message.toolbar === "focus") {
      setHidden(false);
      controls.next.focus();
    }
    respond(layer.host.isConnected);
  });
  savedPosition.onChange(moveTo);
  toolbarHidden.onChange(setHidden);

  const [position, wasHidden] = await Promise.all([
    savedPosition.get(),
    toolbarHidden.get(),
    askForView(),
  ]);
  moveTo(position);
  setHidden(wasHidden);
}

// A page that Back restores is given this script a second time. Only we see this global.
const scope = globalThis as { hasToolbar?: boolean };
if (!scope.hasToolbar && document.createElement("div") instanceof HTMLElement) {
  scope.hasToolbar = true;
  void start();
}
