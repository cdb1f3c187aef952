// A collection in localStorage with a key for each record. No tab ever writes a whole collection,
// so none can overwrite another's records, and one damaged record harms no other.

import { useSyncExternalStore } from "react";

export interface Item<T> {
  /** Ids sort in the order in which their records were made. */
  readonly id: string;
  readonly value: T;
}

interface Snapshot<T> {
  /** Oldest first. */
  readonly items: readonly Item<T>[];
  /** The keys and text of records that are damaged or of a later version. They are left alone. */
  readonly unreadable: readonly (readonly [key: string, text: string])[];
  /** How many records the browser would not store. They last as long as the page. */
  readonly unstored: number;
}

interface Format<T> {
  readonly prefix: string;
  /** Whether a record's id is its name, so that two records can never stand for one thing. */
  readonly isNamed?: boolean;
  read(text: string): T | null;
  write(value: T): string;
}

/** Storage throws when it is full, and on any use when it is turned off. */
export function attemptStorage<T>(action: () => T): T | undefined {
  try {
    return action();
  } catch {
    return undefined;
  }
}

function stored<T>(action: (storage: Storage) => T): T | undefined {
  return attemptStorage(() => action(localStorage));
}

export class Shelf<T> {
  /** They share one quota. Those that were made first get the room first. */
  static readonly #all: Shelf<unknown>[] = [];

  readonly #format: Format<T>;
  readonly #values = new Map<string, T>();
  readonly #unreadable = new Map<string, string>();
  readonly #unstored = new Set<string>();
  readonly #listeners = new Set<() => void>();
  #snapshot: Snapshot<T> | null = null;
  #lastStamp = 0;

  constructor(format: Format<T>) {
    this.#format = format;
    Shelf.#all.push(this);
    this.#load(this.#everyKey());
    addEventListener("storage", ({ key }) => this.#hear(key));
    // A page that comes back from the browser's cache has heard no events meanwhile.
    addEventListener("pageshow", ({ persisted }) => persisted && this.#load(this.#everyKey()));
  }

  readonly subscribe = (listener: () => void): (() => void) => {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  };

  readonly snapshot = (): Snapshot<T> =>
    (this.#snapshot ??= {
      items: [...this.#values]
        .map(([id, value]) => ({ id, value }))
        .sort((a, b) => (a.id < b.id ? -1 : 1)),
      unreadable: [...this.#unreadable],
      unstored: this.#unstored.size,
    });

  add(values: readonly T[]): Item<T>[] {
    const items = values.map((value) => ({ id: this.#newId(), value }));
    this.put(items);
    return items;
  }

  put(items: readonly Item<T>[]): void {
    for (const { id, value } of items) {
      this.#values.set(id, value);
      this.#unstored.add(id);
      this.#unreadable.delete(this.#format.prefix + id);
    }
    this.#flush();
  }

  /** Puts those of `items` whose ids are free, so that it overwrites nothing. It gives how many. */
  fill(items: readonly Item<T>[]): number {
    const keyOf = ({ id }: Item<T>): string => this.#format.prefix + id;
    this.#load(items.map(keyOf));
    const free = items.filter(
      (item) => !this.#values.has(item.id) && !this.#unreadable.has(keyOf(item)),
    );
    this.put(free);
    return free.length;
  }

  /** Changes a record, unless another tab has changed or removed it since `before` was read. */
  replace(before: Item<T>, value: T): boolean {
    this.#load([this.#format.prefix + before.id]);
    if (!this.holds(before)) return false;
    this.put([{ id: before.id, value }]);
    return true;
  }

  /** Whether a record is still as it was when `item` was read. */
  holds(item: Item<T>): boolean {
    const now = this.#values.get(item.id);
    return now !== undefined && this.#format.write(now) === this.#format.write(item.value);
  }

  remove(ids: readonly string[]): void {
    for (const id of ids) {
      stored((storage) => storage.removeItem(this.#format.prefix + id));
      this.#values.delete(id);
      this.#unstored.delete(id);
    }
    this.#flush();
  }

  discardUnreadable(): void {
    this.remove([...this.#unreadable.keys()].map((key) => key.slice(this.#format.prefix.length)));
    this.#load([...this.#unreadable.keys()]);
  }

  /** Any change may have made room for what waits on any shelf. */
  #flush(): void {
    this.#changed();
    for (const shelf of Shelf.#all) shelf.#storeWaiting();
  }

  #storeWaiting(): void {
    const waiting = this.#unstored.size;
    stored((storage) => {
      for (const id of this.#unstored) {
        storage.setItem(this.#format.prefix + id, this.#format.write(this.#values.get(id) as T));
        this.#unstored.delete(id);
      }
    });
    if (this.#unstored.size < waiting) this.#changed();
  }

  /** Another tab has changed `key`, or every key if it is `null`. */
  #hear(key: string | null): void {
    const id = key?.startsWith(this.#format.prefix) ? key.slice(this.#format.prefix.length) : null;
    // An edit that still waits for room must not overwrite that change, so it becomes a new record.
    if (id !== null && this.#unstored.delete(id) && !this.#format.isNamed) {
      this.add([this.#values.get(id) as T]);
    }
    this.#load(key === null ? this.#everyKey() : [key]);
    this.#storeWaiting();
  }

  #everyKey(): string[] {
    const known = [...this.#values.keys()].map((id) => this.#format.prefix + id);
    return [...new Set([...known, ...this.#unreadable.keys(), ...(stored(Object.keys) ?? [])])];
  }

  #load(keys: readonly string[]): void {
    for (const key of keys.filter((key) => key.startsWith(this.#format.prefix))) {
      const id = key.slice(this.#format.prefix.length);
      if (this.#unstored.has(id)) continue;
      const text = stored((storage) => storage.getItem(key)) ?? null;
      const value = text === null ? null : this.#format.read(text);
      this.#values.delete(id);
      this.#unreadable.delete(key);
      if (value !== null) this.#values.set(id, value);
      else if (text !== null) this.#unreadable.set(key, text);
      const stamp = parseInt(id, 10);
      if (Number.isSafeInteger(stamp)) this.#lastStamp = Math.max(this.#lastStamp, stamp);
    }
    this.#changed();
  }

  /** Later than every id seen, even if the clock went back, and unlike any other tab's. */
  #newId(): string {
    this.#lastStamp = Math.max(this.#lastStamp + 1, Date.now() * 1000);
    const suffix = Math.random().toString(36).slice(2, 10);
    return `${String(this.#lastStamp).padStart(16, "0")}-${suffix}`;
  }

  #changed(): void {
    this.#snapshot = null;
    for (const listener of this.#listeners) listener();
  }
}

export function useShelf<T>(shelf: Shelf<T>): Snapshot<T> {
  return useSyncExternalStore(shelf.subscribe, shelf.snapshot);
}
