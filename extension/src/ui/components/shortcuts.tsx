import { useAnswer } from "../answers";

/** The commands with the keys that this browser really gave them. */
export function useShortcuts() {
  const commands = useAnswer(() => chrome.commands.getAll()).value ?? [];
  return commands.filter(({ description }) => description);
}

export function Keys({ shortcut }: { shortcut: string }) {
  return <kbd>{shortcut.replace("Period", ".").replace("Comma", ",")}</kbd>;
}
