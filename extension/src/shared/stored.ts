/** One value in the extension's storage, seen alike by the background and our pages. */
export interface Stored<T> {
  get(): Promise<T>;
  set(value: T): Promise<void>;
  /** Calls `listener` on each change from now on. Returns the way to stop. */
  onChange(listener: (value: T) => void): () => void;
  /** As `onChange`, but begins with the present value. */
  watch(listener: (value: T) => void): () => void;
}

/** `session` lasts until the browser closes and is hidden from content scripts; `local` lasts. */
export function stored<T>(area: "local" | "session", key: string, initial: T): Stored<T> {
  const get = async () => ((await chrome.storage[area].get(key))[key] ?? initial) as T;

  function onChange(listener: (value: T) => void) {
    const relay = ({ [key]: change }: Record<string, chrome.storage.StorageChange>) => {
      // Firefox also reports a write that changed nothing.
      if (change && JSON.stringify(change.newValue) !== JSON.stringify(change.oldValue)) {
        listener((change.newValue ?? initial) as T);
      }
    };
    chrome.storage[area].onChanged.addListener(relay);
    return () => chrome.storage[area].onChanged.removeListener(relay);
  }

  function watch(listener: (value: T) => void) {
    let wanted = true;
    const stop = onChange((value) => {
      wanted = false;
      listener(value);
    });
    void get().then((value) => wanted && listener(value));
    return () => {
      wanted = false;
      stop();
    };
  }

  return { get, set: (value) => chrome.storage[area].set({ [key]: value }), onChange, watch };
}
