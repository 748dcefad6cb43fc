import { refuse } from '../domain/errors.ts';
import type { Routes } from '../rest/routes.ts';

export const healthRoutes: Routes = (app, { storage }) => {
  app.get('/healthz', { schema: { hide: true } }, () => ({ status: 'alive' }));
  app.get('/readyz', { schema: { hide: true } }, async () => {
    await storage.poll().catch(() => refuse('UNAVAILABLE', 'The store does not answer.', { retryAfterSeconds: 5 }));
    return { status: 'ready' };
  });
};
