import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import type { App } from '../rest/routes.ts';
import type { Settings } from './settings.ts';

/** The same path at the public address. Nothing of the request can change the host. */
function secureUrl({ publicUrl }: Settings, target = '/'): string {
  return publicUrl + (target.startsWith('/') ? target : '/');
}

/** Sets the headers that every answer carries. Pages add a content security policy of their own. */
export function protectTransport(app: App, settings: Settings): void {
  const isSecure = settings.publicUrl.startsWith('https:');
  app.addHook('onRequest', (request, reply, done) => {
    reply.header('x-content-type-options', 'nosniff');
    if (!isSecure) return done();
    reply.header('strict-transport-security', 'max-age=31536000');
    // Only a trusted proxy can say that the client used plain HTTP. A health check comes without the header.
    if (!settings.trustProxy || request.headers['x-forwarded-proto'] !== 'http') return done();
    reply.redirect(secureUrl(settings, request.url), 301);
  });
}

/** Answers plain HTTP on `port` with a redirect to the public address. */
export async function startRedirects(settings: Settings, port: number): Promise<Server> {
  const server = createServer(({ url }, response) =>
    response.writeHead(301, { location: secureUrl(settings, url) }).end(),
  );
  await once(server.listen(port, settings.host), 'listening');
  return server;
}
