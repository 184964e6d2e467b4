// Stored values, as tabs share them.
//
// A value is changed by an edit: a function from the old value to the new. It is
// applied in memory at once, and written afterwards. If another tab has written
// meanwhile, the edit is applied again to what that tab wrote. So an edit must
// have no other effect.
//
// IndexedDB lets one tab write at a time. localStorage does not, and of two writes
// at one instant it keeps the later. A Web Lock cannot be had before a synchronous
// call returns. So there a text names the last edit that it has from each tab, and a
// tab that finds its own missing applies them again.

import { type KeyValueStorage, type Texts, textsIn, textsInIndexedDB } from './storage.js';
import { parseStored, randomID } from './values.js';

export type Edit<T> = (value: T | undefined) => T | undefined;

export interface FolderOptions<T, Part> {
  /** Checks a stored value, and returns it in today's form. If it had to mend it, it calls `onMended` with the parts that it dropped. */
  read(value: T, onMended: (dropped: Part[]) => void): T | undefined;
  /** Gives a value as it is to be stored. */
  write?(value: T): T;
  /** The value has changed because another tab, or an earlier page, wrote it. */
  onNews(name: string): void;
  onDamage?(name: string, dropped: Part[]): void;
  /** Tells how a read or a write went. The name is empty for the list of names. */
  onAccess?(name: string, failure?: { error: unknown }): void;
}

/** A write that is not overwritten within this time has reached every tab. */
const recentMs = 10_000;
const recentEditsKept = 100;
const writersKept = 20;

/** The number of the last edit that a text has from each tab, the latest writer last. */
type Writers = Record<string, number>;

interface NumberedEdit<T> {
  edit: Edit<T>;
  number: number;
  /** On the clock of `performance`. */
  madeAt: number;
}

interface Item<T> {
  /** As it was last read or written. */
  text?: string;
  /** That text's value, with the edits. */
  value?: T;
  /** Those that have not been written. */
  edits: NumberedEdit<T>[];
  /** Those that have been written, but that another tab may still overwrite. */
  recent: NumberedEdit<T>[];
  writers?: Writers;
  busy?: Promise<void>;
  /** Whether it must be read or written once more when it is no longer busy. */
  again?: boolean;
}

export class Folder<T, Part = never> {
  readonly #texts: Texts;
  readonly #options: FolderOptions<T, Part>;
  readonly #items = new Map<string, Item<T>>();
  readonly #onStorage: (event: StorageEvent) => void;
  readonly #writer = randomID(6);
  #editCount = 0;
  #tabs: (BroadcastChannel & { unref?(): void }) | undefined;

  /** Without a storage, it uses IndexedDB. */
  constructor(storage: KeyValueStorage | undefined, prefix: string, options: FolderOptions<T, Part>) {
    this.#texts = storage ? textsIn(storage, prefix) : textsInIndexedDB(prefix);
    this.#options = options;
    this.#tabs = globalThis.BroadcastChannel && new BroadcastChannel(prefix);
    this.#tabs?.addEventListener('message', ({ data }) => this.save(data));
    this.#tabs?.unref?.(); // in Node
    // A write to localStorage may reach this tab after the message that tells of it. An app may put a prefix of its own first.
    this.#onStorage = ({ key }) => {
      const name = key?.split(`${prefix}/`)[1];
      if (storage && name) this.save(name);
    };
    globalThis.addEventListener?.('storage', this.#onStorage);
  }

  /** Reads all that is stored. */
  async load(): Promise<void> {
    try {
      await Promise.all((await this.#texts.names()).map((name) => this.save(name)));
    } catch (error) {
      this.#options.onAccess?.('', { error });
    }
  }

  get(name: string): T | undefined {
    return this.#items.get(name)?.value;
  }

  names(): string[] {
    return [...this.#items].flatMap(([name, { value }]) => (value === undefined ? [] : name));
  }

  /** Reads a value again, if that takes no waiting. */
  catchUp(name: string): void {
    if (this.#texts.immediate) this.save(name);
  }

  /** Resolves when the edit has been written, or that has failed. It is then tried again with the next. */
  edit(name: string, edit: Edit<T>): Promise<void> {
    const item = this.#item(name);
    item.value = edit(item.value);
    item.edits.push({ edit, number: ++this.#editCount, madeAt: performance.now() });
    return this.save(name);
  }

  /** Takes in what is stored, and writes the edits that wait. */
  async save(name: string): Promise<void> {
    const item = this.#item(name);
    if (this.#texts.immediate) return this.#exchange(name, item);
    item.again = true;
    item.busy ??= (async () => {
      while (item.again) {
        item.again = false;
        await this.#exchange(name, item);
      }
      item.busy = undefined;
    })();
    return item.busy;
  }

  close(): void {
    this.#tabs?.close();
    this.#tabs = undefined;
    globalThis.removeEventListener?.('storage', this.#onStorage);
  }

  #item(name: string): Item<T> {
    const item = this.#items.get(name) ?? { edits: [], recent: [] };
    this.#items.set(name, item);
    return item;
  }

  async #exchange(name: string, item: Item<T>): Promise<void> {
    const { onNews, onDamage, onAccess } = this.#options;
    let [news, damaged, written] = [false, false, 0];
    const dropped: Part[] = [];
    let text: string | undefined;
    let failure: { error: unknown } | undefined;
    try {
      const updated = this.#texts.update(name, (stored) => {
        news = stored !== item.text;
        if (news) damaged = !this.#takeIn(item, stored, dropped) && stored !== undefined;
        written = item.edits.length;
        text = written > 0 || damaged ? this.#textOf(item) : stored;
        return text;
      });
      if (updated) await updated;
      const done = item.edits.splice(0, written);
      if (this.#texts.immediate) item.recent = [...item.recent, ...done].slice(-recentEditsKept);
      if (text !== item.text) this.#tabs?.postMessage(name);
      item.text = text;
      if (text === undefined && item.edits.length === 0 && !item.again) this.#items.delete(name);
    } catch (error) {
      failure = { error };
    }
    if (damaged) onDamage?.(name, dropped);
    if (news) onNews(name);
    onAccess?.(name, failure);
  }

  /** Applies to a stored text the edits that it lacks. Returns whether it held an undamaged value, and adds to `dropped`. */
  #takeIn(item: Item<T>, text: string | undefined, dropped: Part[]): boolean {
    let isWhole = true;
    const onMended = (parts: Part[]) => {
      isWhole = false;
      dropped.push(...parts);
    };
    const read = ({ writers, ...value }: { writers?: Writers }) => ({ writers, value: this.#options.read(value as T, onMended) });
    const { writers, value } = parseStored(text, read) ?? {};
    const recent = value ? item.recent.filter(({ madeAt }) => performance.now() - madeAt < recentMs) : [];
    const last = writers?.[this.#writer] ?? 0;
    item.recent = recent.filter(({ number }) => number <= last);
    item.edits.unshift(...recent.filter(({ number }) => number > last));
    item.text = text;
    item.writers = writers;
    item.value = item.edits.reduce<T | undefined>((value, { edit }) => edit(value), value);
    return isWhole && value !== undefined;
  }

  #textOf({ value, writers }: Item<T>): string | undefined {
    const stored = value && (this.#options.write?.(value) ?? value);
    if (!stored || !this.#texts.immediate) return JSON.stringify(stored);
    const others = Object.entries(writers ?? {}).filter(([writer]) => writer !== this.#writer).slice(-writersKept);
    return JSON.stringify({ ...stored, writers: { ...Object.fromEntries(others), [this.#writer]: this.#editCount } });
  }
}
