// An address within the dashboard is `#view/tab?name=value`.

import { createSlot } from "../slot";

export interface TabProps {
  query: URLSearchParams;
}

const hash = createSlot(location.hash);
window.addEventListener("hashchange", () => hash.set(location.hash));

export function useRoute() {
  const current = hash.use();
  const [path = "", query] = current.slice(1).split("?");
  const [view, tab] = path.split("/");
  return { hash: current, view, tab, query: new URLSearchParams(query) };
}

export function linkTo(path: string, query: Record<string, string>): string {
  return `#${path}?${new URLSearchParams(query)}`;
}
