import { promisify } from 'node:util';
import { gzip } from 'node:zlib';
import type { FastifyReply } from 'fastify';
import { acceptsGzip } from '../../rest/encoding.ts';
import { EXAMPLES } from './examples.ts';

/** The page holds all its scripts and fonts, 9 MB of them, so it is loaded on first use and kept compressed. */
async function render(): Promise<{ html: string; gzipped: Buffer }> {
  const { renderGraphiQL } = await import('@graphql-yoga/render-graphiql');
  const html = renderGraphiQL({
    title: 'Hexgate',
    endpoint: '/graphql',
    credentials: 'same-origin',
    subscriptionsProtocol: 'SSE',
    // They hold API keys, which have no place in the browser's storage.
    shouldPersistHeaders: false,
    defaultTabs: EXAMPLES.map((query) => ({ query })),
  });
  return { html, gzipped: await promisify(gzip)(html) };
}

let page: ReturnType<typeof render> | undefined;

export async function sendGraphiQL(reply: FastifyReply): Promise<FastifyReply> {
  page ??= render();
  const { html, gzipped } = await page;
  reply.headers({
    'content-type': 'text/html; charset=utf-8',
    'content-security-policy': "default-src 'self' data: blob: 'unsafe-inline' 'unsafe-eval'; frame-ancestors 'none'",
    vary: 'accept, accept-encoding',
  });
  return acceptsGzip(reply.request) ? reply.header('content-encoding', 'gzip').send(gzipped) : reply.send(html);
}
