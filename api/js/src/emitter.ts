/** Tells its listeners that something may have changed. */
export class Emitter {
  readonly #listeners = new Set<() => void>();

  subscribe(listener: () => void): () => void {
    this.#listeners.add(listener);
    return () => void this.#listeners.delete(listener);
  }

  /** Calls a listener with a value whenever that has become another. */
  watch<T>(read: () => T, listener: (value: T) => void): () => void {
    let last = read();
    return this.subscribe(() => {
      const value = read();
      if (value !== last) listener((last = value));
    });
  }

  emit(): void {
    for (const listener of this.#listeners) {
      try {
        listener();
      } catch (error) {
        // As with an event's listener: the fault is reported, and stops neither the others nor the move.
        queueMicrotask(() => {
          throw error;
        });
      }
    }
  }
}
