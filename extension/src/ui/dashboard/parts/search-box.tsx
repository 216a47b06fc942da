import { useEffect, useState } from "preact/hooks";
import { Icon } from "../../components/icon";

/** Long enough that a typed word is one question to the host, too short to feel. */
const TYPING_PAUSE_MS = 80;

interface Props {
  label: string;
  initial?: string;
  onSearch: (query: string) => void;
}

export function SearchBox({ label, initial = "", onSearch }: Props) {
  const [typed, setTyped] = useState(initial);
  useEffect(() => {
    const timer = setTimeout(() => onSearch(typed.trim()), TYPING_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [typed]);
  return (
    <div class="search-box grow">
      <Icon name="search" />
      <input
        type="search"
        aria-label={label}
        placeholder={label}
        value={typed}
        onInput={(event) => setTyped(event.currentTarget.value)}
      />
    </div>
  );
}
