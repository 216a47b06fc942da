import { type ComponentChildren, render } from "preact";
import { consent } from "../shared/settings";
import { refresh } from "./answers";
import { Dialogs } from "./components/dialog";
import { Toasts } from "./components/toast";

export function mount(screen: ComponentChildren) {
  // While the user was in another tab, they may have ambled on.
  document.addEventListener("visibilitychange", () => document.hidden || refresh());
  consent.onChange(refresh);
  render(
    <>
      {screen}
      <Dialogs />
      <Toasts />
    </>,
    document.body,
  );
}
