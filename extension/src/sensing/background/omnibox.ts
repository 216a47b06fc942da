// "amble <words>" in the address bar searches the pages that the user has visited.
import { ask } from "../../shared/host";
import { t } from "../../shared/i18n";
import { isFirefox } from "../signals";
import { webAddress } from "./address";

const SUGGESTIONS = 6;

/** Chromium reads a description as XML, and Firefox as plain text. */
function asText(text: string): string {
  const printable = text.replace(/[\p{Cc}\p{Bidi_Control}\p{Noncharacter_Code_Point}]/gu, " ");
  return isFirefox ? printable : printable.replace(/[&<>"']/g, (it) => `&#${it.charCodeAt(0)};`);
}

function suggestion({ url, title }: { url: string; title: string }) {
  const address = asText(url.replace(/^https?:\/\//, ""));
  // Firefox shows the address by itself.
  const parts = isFirefox ? [asText(title) || address] : [asText(title), `<url>${address}</url>`];
  return { content: url, description: parts.filter(Boolean).join(" – ") };
}

async function suggestionsFor(query: string) {
  const { pages } = await ask("search", { query, limit: SUGGESTIONS });
  return pages.map(suggestion);
}

/** `text` is a suggestion's address if the user chose one, and otherwise their words. */
async function open(text: string, disposition: `${chrome.omnibox.OnInputEnteredDisposition}`) {
  const results = `/dashboard.html#search?${new URLSearchParams({ query: text })}`;
  const url = webAddress(text)?.href ?? chrome.runtime.getURL(results);
  if (disposition === "currentTab") await chrome.tabs.update({ url });
  else await chrome.tabs.create({ url, active: disposition === "newForegroundTab" });
}

export function startOmnibox(): void {
  void chrome.omnibox.setDefaultSuggestion({ description: asText(t("omniboxSearch")) });
  chrome.omnibox.onInputChanged.addListener((query, suggest) => {
    suggestionsFor(query).then(suggest, () => suggest([]));
  });
  chrome.omnibox.onInputEntered.addListener(open);
}
