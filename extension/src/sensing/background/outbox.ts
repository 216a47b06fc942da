// Events that the host has not yet acknowledged, oldest first. IndexedDB, unlike the extension's
// storage, is out of reach of content scripts and can add one entry without writing them all.
import { type DBSchema, type IDBPDatabase, openDB } from "idb";
import type { SensedEvent } from "../../generated/messages";

/** Months of browsing. Past it, the oldest events make room. */
const CAPACITY = 20_000;

interface Schema extends DBSchema {
  events: { key: number; value: SensedEvent };
}

let opened: Promise<IDBPDatabase<Schema>> | undefined;

async function transaction<Mode extends "readonly" | "readwrite">(mode: Mode) {
  const reopenNextTime = () => {
    opened = undefined;
  };
  opened ??= openDB<Schema>("outbox", 1, {
    upgrade: (database) => database.createObjectStore("events", { autoIncrement: true }),
    terminated: reopenNextTime,
  });
  opened.catch(reopenNextTime);
  return (await opened).transaction("events", mode);
}

export async function add(event: SensedEvent, capacity = CAPACITY): Promise<void> {
  const { store, done } = await transaction("readwrite");
  const key = await store.add(event);
  await store.delete(IDBKeyRange.upperBound(key - capacity));
  await done;
}

/** The oldest events, and the way to remove just those. */
export async function oldest(count: number) {
  const { store } = await transaction("readonly");
  const [keys, events] = await Promise.all([
    store.getAllKeys(null, count),
    store.getAll(null, count),
  ]);
  async function remove() {
    const { store, done } = await transaction("readwrite");
    await store.delete(IDBKeyRange.upperBound(keys.at(-1)));
    await done;
  }
  return { events, remove };
}

export async function removeWhere(matches: (event: SensedEvent) => boolean): Promise<void> {
  const { store, done } = await transaction("readwrite");
  const [keys, events] = await Promise.all([store.getAllKeys(), store.getAll()]);
  const doomed = keys.filter((_, index) => matches(events[index] as SensedEvent));
  await Promise.all([...doomed.map((key) => store.delete(key)), done]);
}
