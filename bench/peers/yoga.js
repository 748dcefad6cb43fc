// Stock Yoga on Hexgate's own schema and domain.
import { createServer } from 'node:http';
import { createYoga } from 'graphql-yoga';
import { schema } from '../../dist/resolvers/schema.js';
import { context, settings } from './our-domain.js';

createServer(createYoga({ schema, context: ({ req }) => context(req) })).listen(settings.port, settings.host);
