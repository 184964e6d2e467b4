/**
 * Where games and their queues are kept: `localStorage`, or anything with its
 * methods. They must not be asynchronous, for a move is stored before `play` returns.
 */
export interface KeyValueStorage {
  getItem(key: string): string | null | undefined;
  setItem(key: string, value: string): unknown;
  removeItem(key: string): unknown;
  /** Without these two, the package keeps a list of its keys under a key of its own. */
  readonly length?: number;
  key?(index: number): string | null;
}

/** A storage that lasts as long as the page or the process. */
export function memoryStorage(): KeyValueStorage {
  const items = new Map<string, string>();
  return { getItem: (key) => items.get(key), setItem: (key, value) => items.set(key, value), removeItem: (key) => items.delete(key) };
}

/** A browser tells only other tabs of a write. These tell the other connections of this one. */
const watchers = new WeakMap<KeyValueStorage, Set<(key: string) => void>>();

/** The part of a storage whose keys begin with a prefix. Names are keys without it. */
export class Folder {
  readonly #storage: KeyValueStorage;
  readonly #prefix: string;
  readonly #listKey: string;

  constructor(storage: KeyValueStorage, prefix: string) {
    this.#storage = storage;
    this.#prefix = `${prefix}/`;
    this.#listKey = prefix;
  }

  names(): string[] {
    const storage = this.#storage;
    if (!storage.key) return storage.getItem(this.#listKey)?.split(' ').filter(Boolean) ?? [];
    const keys = Array.from({ length: storage.length ?? 0 }, (_, index) => storage.key?.(index));
    return keys.flatMap((key) => this.#nameOf(key) ?? []);
  }

  read(name: string): string | undefined {
    return this.#storage.getItem(this.#prefix + name) ?? undefined;
  }

  /** Throws if the storage is full. */
  write(name: string, text: string): void {
    this.#list(name, true);
    this.#storage.setItem(this.#prefix + name, text);
    this.#announce(name);
  }

  remove(name: string): void {
    this.#storage.removeItem(this.#prefix + name);
    this.#list(name, false);
    this.#announce(name);
  }

  /** Calls back soon after anyone has written or removed a name. Returns the way to stop. */
  watch(listener: (name: string) => void): () => void {
    const onKey = (key: string | null) => {
      const name = this.#nameOf(key);
      if (name) listener(name);
    };
    const onEvent = (event: StorageEvent) => onKey(event.key);
    const local = watchers.get(this.#storage) ?? new Set();
    watchers.set(this.#storage, local.add(onKey));
    globalThis.addEventListener?.('storage', onEvent);
    return () => {
      local.delete(onKey);
      globalThis.removeEventListener?.('storage', onEvent);
    };
  }

  #nameOf(key: string | null | undefined): string | undefined {
    return key?.startsWith(this.#prefix) ? key.slice(this.#prefix.length) : undefined;
  }

  #list(name: string, present: boolean): void {
    if (this.#storage.key) return;
    const names = this.names();
    if (names.includes(name) === present) return;
    this.#storage.setItem(this.#listKey, (present ? [...names, name] : names.filter((other) => other !== name)).join(' '));
  }

  #announce(name: string): void {
    queueMicrotask(() => watchers.get(this.#storage)?.forEach((watcher) => watcher(this.#prefix + name)));
  }
}

/** Reads what was stored, or gives undefined if it is not JSON of the right shape. */
export function parseStored<T>(text: string | undefined, isWhole: (value: T) => unknown): T | undefined {
  try {
    const value: T = JSON.parse(text ?? '');
    return isWhole(value) ? value : undefined;
  } catch {
    return undefined;
  }
}
