import type { Versioned } from '../storage/topic.ts';

const LOOK_EVERY_MS = 100;

const waiting = new Map<() => void, () => boolean>();
// One timer for all: thousands of idle subscriptions with a timer each would keep a core busy.
setInterval(() => {
  for (const [wake, isDue] of waiting) if (isDue() && waiting.delete(wake)) wake();
}, LOOK_EVERY_MS).unref();

function until(isDue: () => boolean): Promise<void> {
  return new Promise((wake) => waiting.set(wake, isDue));
}

/**
 * The events of a subscription: what `read` returns at once, and again after `changes` has changed.
 * Nothing is read until the subscriber has taken the last event, so changes coalesce and a slow one holds no backlog.
 */
export function follow<Event>(changes: Versioned, read: () => Promise<Iterable<Event>>): AsyncIterable<Event> {
  let isWanted = true;

  async function* events(): AsyncGenerator<Event, undefined> {
    let seen: number | undefined;
    while (isWanted) {
      if (seen !== changes.version) {
        seen = changes.version;
        yield* await read();
      }
      await until(() => !isWanted || seen !== changes.version);
    }
  }

  const iterator = events();
  return {
    [Symbol.asyncIterator]: () => ({
      next: () => iterator.next(),
      // A generator's own `return` waits for the next event, which may never come.
      return() {
        isWanted = false;
        return iterator.return(undefined);
      },
    }),
  };
}

/** Follows one value: it is sent at once, and again whenever its `fingerprint` differs. */
export function followValue<Value>(
  changes: Versioned,
  read: () => Promise<Value>,
  fingerprint: (value: Value) => unknown,
): AsyncIterable<Value> {
  let sent: string | undefined;
  return follow(changes, async () => {
    const value = await read();
    const before = sent;
    sent = JSON.stringify([await fingerprint(value)]);
    return sent === before ? [] : [value];
  });
}
