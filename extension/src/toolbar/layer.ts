// Keeps the toolbar above the page, and out of reach of its styles and scripts.
import { element } from "./elements";
import css from "./toolbar.css?inline";

/** A page that removes the toolbar again and again wins, so that the two never loop. */
const MAX_RETURNS = 50;

export interface Layer {
  host: HTMLElement;
  setVisible(visible: boolean): void;
}

export function createLayer(content: HTMLElement): Layer {
  // A popover lies in the top layer, above any z-index and clear of transforms on the page.
  const host = element("div", { popover: "manual" });
  // On the host element, the page's own rules could override the tokens.
  const style = element("style", {}, css.replaceAll(":root", ".toolbar"));
  host.attachShadow({ mode: "closed" }).append(style, content);

  let visible = false;
  let returns = 0;
  const removals = new MutationObserver(() => {
    if (!host.isConnected && returns++ < MAX_RETURNS) place();
  });

  function place() {
    removals.disconnect();
    if (!visible) return host.remove();
    // Everything outside a modal dialog, such as a cookie banner, is deaf to clicks.
    const dialog = [...document.querySelectorAll("dialog:modal")].at(-1);
    const parent = dialog ?? document.documentElement;
    if (host.parentNode !== parent) parent.append(host);
    host.popover = "manual";
    host.togglePopover(true);
    // Only its ancestors are watched, so that a busy page pays nothing.
    for (let node = host.parentNode; node; node = node.parentNode) {
      removals.observe(node, { childList: true });
    }
  }

  const onToggle = ({ target }: Event) => {
    if (target instanceof HTMLDialogElement) place();
    else if (target === host && !host.matches(":popover-open") && returns++ < MAX_RETURNS) place();
  };
  addEventListener("toggle", onToggle, true);

  // The page's own shortcuts and handlers have no business with what is done to the toolbar.
  for (const type of ["keydown", "keyup", "keypress", "click", "mousedown", "pointerdown"]) {
    content.addEventListener(type, (event) => event.stopPropagation());
  }

  return {
    host,
    setVisible(value) {
      visible = value;
      place();
    },
  };
}
