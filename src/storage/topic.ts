/** Something whose changes can be noticed: `version` only grows, and grows with every change. */
export interface Versioned {
  readonly version: number;
}

/** Changes when any of `sources` does: versions only grow, so their sum cannot come back to an earlier value. */
export function anyOf(sources: readonly Versioned[]): Versioned {
  return {
    get version() {
      let sum = 0;
      for (const source of sources) sum += source.version;
      return sum;
    },
  };
}

/** A part of a store that changes as one. Caches and subscriptions compare its version. */
export class Topic implements Versioned {
  version = 0;
  readonly name: string;
  readonly #minIntervalMs: number;
  #resting = false;
  #due = false;

  constructor(name: string, minIntervalMs: number) {
    this.name = name;
    this.#minIntervalMs = minIntervalMs;
  }

  /** Advances the version, at once unless that has already happened within the topic's interval. */
  advance(): void {
    this.#due = this.#resting;
    if (this.#resting) return;
    this.version++;
    if (this.#minIntervalMs > 0) this.#rest();
  }

  #rest(): void {
    this.#resting = true;
    setTimeout(() => {
      this.#resting = false;
      if (this.#due) this.advance();
    }, this.#minIntervalMs).unref();
  }
}
