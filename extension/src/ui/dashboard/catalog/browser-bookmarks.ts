import { t } from "../../../shared/i18n";

type Bookmark = chrome.bookmarks.BookmarkTreeNode;

function entryOf({ title: name, url, children = [] }: Bookmark): object {
  return url
    ? { type: "url", name, url }
    : { type: "folder", name, children: children.map(entryOf) };
}

/** This browser's bookmarks as a file in Chrome's format, which the host reads like any other. */
export async function browserBookmarks(): Promise<File> {
  const [tree] = await chrome.bookmarks.getTree();
  const roots = Object.fromEntries(tree?.children?.map((root) => [root.id, entryOf(root)]) ?? []);
  return new File([JSON.stringify({ version: 1, roots })], t("ownBookmarks"));
}
