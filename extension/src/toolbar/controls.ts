import type { Command } from "../shared/commands";
import { t } from "../shared/i18n";
import type { ToolbarView } from "../shared/toolbar";
import { captionFor } from "./caption";
import { element, iconButton, onPress, setText, textButton } from "./elements";

interface Actions {
  command(command: Command, byKeyboard: boolean): void;
  openDashboard(): void;
  hide(): void;
}

export function createControls(actions: Actions) {
  const grip = iconButton("grip", "grip", t("toolbarMove"));
  const previous = iconButton("", "previous", t("commandPrevious"));
  const next = textButton("primary", "next", t("commandNext"));
  const approve = textButton("approve", "heart");
  const less = iconButton("", "less", t("commandLess"));
  const more = iconButton("", "more", t("toolbarMore"));
  const stay = textButton("", "catalog");
  const block = textButton("", "block");
  const dashboard = textButton("", "overview", t("dashboard"));
  const hide = textButton("", "hidden", t("toolbarHide"));
  const undo = element("button", { class: "undo" }, t("undo"));
  const caption = element("span", { role: "status" });
  const menu = element("div", { class: "menu" }, stay, block, dashboard, hide);
  const root = element(
    "section",
    { class: "toolbar", "aria-label": t("extensionName"), lang: chrome.i18n.getUILanguage() },
    element("div", { class: "buttons" }, grip, previous, next, approve, less, more),
    menu,
    element("p", {}, caption, undo),
  );
  hide.title = t("toolbarHideHint");

  let view: ToolbarView = { canGoBack: false };

  function setMenuOpen(open: boolean) {
    if (!open && menu.matches(":focus-within")) more.focus();
    menu.hidden = !open;
    more.ariaExpanded = String(open);
  }

  function runs(button: HTMLElement, command: () => Command | undefined) {
    onPress(button, (byKeyboard) => {
      const chosen = command();
      if (chosen) actions.command(chosen, byKeyboard);
      setMenuOpen(false);
    });
  }

  runs(previous, () => "previous");
  runs(next, () => "next");
  runs(approve, () => (view.approved ? "undo" : "approve"));
  runs(less, () => (view.less ? "unless" : "less"));
  runs(stay, () => (view.onlyCategory ? "roam" : "stay"));
  runs(block, () => (view.blocked ? "unblock" : "block"));
  runs(undo, () => captionFor(view).undo);
  onPress(more, () => setMenuOpen(menu.hidden));
  onPress(dashboard, actions.openDashboard);
  onPress(hide, actions.hide);
  onPress(hide, () => setMenuOpen(false));
  root.addEventListener("keydown", ({ key }) => {
    if (key !== "Escape") return;
    if (menu.hidden) root.querySelector<HTMLElement>(":focus")?.blur();
    else setMenuOpen(false);
  });
  root.addEventListener("focusout", ({ relatedTarget }) => {
    if (!root.contains(relatedTarget as Node | null)) setMenuOpen(false);
  });
  setMenuOpen(false);

  function render(latest: ToolbarView) {
    view = latest;
    const { category = "", onlyCategory } = view;
    // Unlike `disabled`, this lets a button keep the focus.
    previous.ariaDisabled = String(!view.canGoBack);
    less.ariaDisabled = String(!view.reason);
    less.ariaPressed = String(Boolean(view.less));
    approve.ariaPressed = String(Boolean(view.approved));
    setText(approve.lastChild, t(view.approved ? "approved" : "commandApprove"));
    setText(block.lastChild, t(view.blocked ? "toolbarUnblock" : "commandBlock"));
    setText(
      stay.lastChild,
      onlyCategory ? t("toolbarRoam", { category: onlyCategory }) : t("toolbarStay", { category }),
    );
    stay.hidden = !onlyCategory && !category;

    const line = captionFor(view);
    setText(caption, line.text);
    caption.title = line.text;
    if (!line.undo && undo.matches(":focus")) next.focus();
    undo.hidden = !line.undo;
    root.classList.toggle("troubled", Boolean(view.notice));
  }

  return { root, grip, next, render };
}
