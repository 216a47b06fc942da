import { useLayoutEffect, useState } from "preact/hooks";

/** A value that any code may set and any component may watch. */
export function createSlot<T>(initial: T) {
  let current = initial;
  const watchers = new Set<(value: T) => void>();
  return {
    get: () => current,
    set(value: T) {
      current = value;
      for (const watcher of watchers) watcher(value);
    },
    use(): T {
      const [value, setValue] = useState(current);
      useLayoutEffect(() => {
        watchers.add(setValue);
        setValue(current);
        return () => watchers.delete(setValue);
      }, []);
      return value;
    },
  };
}
