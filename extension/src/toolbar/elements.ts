import { type IconName, PATHS } from "../ui/icon-paths";

const SVG = "http://www.w3.org/2000/svg";

function setAttributes(target: Element, attributes: Record<string, string>): void {
  for (const [name, value] of Object.entries(attributes)) target.setAttribute(name, value);
}

export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Record<string, string>,
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const created = document.createElement(tag);
  setAttributes(created, attributes);
  created.append(...children);
  return created;
}

function icon(name: IconName): SVGElement {
  const svg = document.createElementNS(SVG, "svg");
  setAttributes(svg, { viewBox: "0 0 24 24", "aria-hidden": "true", class: name });
  svg.appendChild(document.createElementNS(SVG, "path")).setAttribute("d", PATHS[name]);
  return svg;
}

/** A button that shows its label beside its icon. Its last child holds the label. */
export const textButton = (look: string, name: IconName, label = "") =>
  element("button", { class: look }, icon(name), element("span", {}, label));

export const iconButton = (look: string, name: IconName, label: string) =>
  element("button", { class: look, "aria-label": label, title: label }, icon(name));

/** Screen readers announce every write to a live region, even of the same words. */
export function setText(target: Node | null, text: string): void {
  if (target && target.textContent !== text) target.textContent = text;
}

/** Hears only the user: not a page's script, and not the second half of a double click. */
export function onPress(button: HTMLElement, act: (byKeyboard: boolean) => void): void {
  button.addEventListener("click", ({ isTrusted, detail }) => {
    if (isTrusted && detail !== 2 && button.ariaDisabled !== "true") act(detail === 0);
  });
}
