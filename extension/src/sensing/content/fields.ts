import { listen } from "./listen";

/** Sites often mark such a field only by its name, or show a password as plain text. */
const SECRET = new RegExp(
  [
    "pass(w|code|phrase)|pwd|one-time-code|\\b(pass|pin|otp|totp)\\b",
    "\\bcc\\b|\\bcc(num|exp)|card ?(num|no\\b|holder|code)|(credit|debit) ?card|name on card",
    "cvv|cvc|\\bcsc\\b|security ?code|expir|\\bexp ?(month|year|date)|\\bmm ?/ ?yy",
    "\\biban\\b|\\bbic\\b|(account|routing) ?num|sort ?code",
  ].join("|"),
  "i",
);
const NAMING_ATTRIBUTES = ["type", "autocomplete", "name", "id", "aria-label", "placeholder"];

const seenAsPassword = new WeakSet<Element>();

/** Even a closed one: the browsers let an extension in, each in its own way. */
function shadowRootOf(element: Element): ShadowRoot | null {
  if ("openOrClosedShadowRoot" in element) return element.openOrClosedShadowRoot as ShadowRoot;
  // Named apart, or Mozilla's linter would warn of a call that Firefox never reaches.
  const { dom } = chrome;
  return element instanceof HTMLElement ? dom.openOrClosedShadowRoot(element) : null;
}

/** The element that an event of the keyboard or of a field is really about. */
export function innermostTarget(event: Event): Element | undefined {
  const [target] = event.composedPath();
  if (!(target instanceof Element)) return undefined;
  let element = target;
  while (!isField(element)) {
    const inner = shadowRootOf(element)?.activeElement;
    if (!inner) break;
    element = inner;
  }
  return element;
}

export function isField(element: Element | undefined): boolean {
  return element?.matches("input, textarea, select, :read-write") === true;
}

/** Whether this is a password or payment field. Its value is never read. */
export function isSecret(element: Element | undefined): boolean {
  if (!element?.matches("input, textarea, select")) return false;
  const names = NAMING_ATTRIBUTES.map((name) => element.getAttribute(name));
  const labels = [...((element as HTMLInputElement).labels ?? [])].map((it) => it.textContent);
  const words = [...names, ...labels].join(" ");
  const masking = getComputedStyle(element).getPropertyValue("-webkit-text-security");
  return (
    seenAsPassword.has(element) ||
    /disc|circle|square/.test(masking) ||
    SECRET.test(words) ||
    SECRET.test(words.replace(/[_-]|(?<=[a-z])(?=[A-Z])/g, " "))
  );
}

/** "Show password" turns the field into an ordinary one, so remember what it was. */
export function rememberPasswordFields(): void {
  listen("focusin", (event) => {
    const field = innermostTarget(event);
    if (field?.matches("input[type=password]")) seenAsPassword.add(field);
  });
}
