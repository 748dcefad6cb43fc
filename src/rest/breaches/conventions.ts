import type { Domain } from '../../domain/domain.ts';
import { DomainError } from '../../domain/errors.ts';
import { statusEnvelope, useEnvelope } from '../failure.ts';
import type { App } from '../routes.ts';

/** What holds on every `/api/v3` path. */
export function useBreachConventions(app: App, domain: Domain): void {
  useEnvelope(app, domain, statusEnvelope);
  app.addHook('onRequest', (request, _, done) => {
    if (request.headers['user-agent']) done();
    else done(new DomainError('FORBIDDEN', 'Send a user-agent header that names your app.'));
  });
}
