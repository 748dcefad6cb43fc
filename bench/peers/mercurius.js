// Mercurius with JIT on Hexgate's own schema and domain. The arguments are root fields for mercurius-cache to keep.
import Fastify from 'fastify';
import mercurius from 'mercurius';
import cache from 'mercurius-cache';
import { schema } from '../../dist/resolvers/schema.js';
import { context, settings } from './our-domain.js';

const cached = process.argv.slice(2);
const app = Fastify();
await app.register(mercurius, { schema, context, jit: 1 });
if (cached.length > 0) {
  await app.register(cache, { ttl: 60, policy: { Query: Object.fromEntries(cached.map((field) => [field, true])) } });
}
await app.listen({ host: settings.host, port: settings.port });
