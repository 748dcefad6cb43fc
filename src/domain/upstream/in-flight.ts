/** Lets equal calls that overlap share one run. Nothing is kept once it has ended. */
export class InFlight<Key, Value> {
  readonly #running = new Map<Key, Promise<Value>>();

  join(key: Key, start: () => Promise<Value>): Promise<Value> {
    const running = this.#running.get(key) ?? start().finally(() => this.#running.delete(key));
    this.#running.set(key, running);
    return running;
  }

  /** Resolves when the run under `key`, if there is one, has ended either way. */
  async settled(key: Key): Promise<void> {
    await Promise.allSettled([this.#running.get(key)]);
  }
}
