import type { App } from '../rest/routes.ts';

/**
 * Takes up the requests of one turn of the event loop together, once all of them have been read. Their answers then
 * leave in a burst, which wakes a proxy or client on this machine once. That pays when its core is busy.
 */
export function workInBursts(app: App): void {
  let waiting: (() => void)[] = [];
  function takeUp(): void {
    const burst = waiting;
    waiting = [];
    for (const proceed of burst) proceed();
  }
  app.addHook('onRequest', (_request, _reply, proceed) => {
    if (waiting.push(proceed) === 1) setImmediate(takeUp);
  });
}
