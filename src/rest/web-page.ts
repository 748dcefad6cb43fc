import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { FastifyReply } from 'fastify';

/** What Vite builds from `web/`. The path is the same from `src` and from `dist`. */
export const WEB_FOLDER = fileURLToPath(new URL('../../dist/web/', import.meta.url));

const NOT_BUILT = 'The pages are not built: run `npm run build`. The API is served without them, at /graphql.\n';

function contentSecurityPolicy(framedBy: readonly string[]): string {
  return [
    "default-src 'self'",
    // The password check hashes with WebAssembly.
    "script-src 'self' 'wasm-unsafe-eval'",
    "object-src 'none'",
    "base-uri 'none'",
    "form-action 'self'",
    `frame-ancestors ${framedBy.join(' ') || "'none'"}`,
  ].join('; ');
}

/** Sends the page of `web/ENTRY/index.html`, which loads nothing from another host. Only the origins given may frame it. */
export async function sendPage(
  reply: FastifyReply,
  entry: string,
  framedBy: readonly string[] = [],
): Promise<FastifyReply> {
  const html = await readFile(join(WEB_FOLDER, entry, 'index.html')).catch(() => undefined);
  if (!html) return reply.code(503).send(NOT_BUILT);
  return reply
    .headers({
      'content-type': 'text/html; charset=utf-8',
      'content-security-policy': contentSecurityPolicy(framedBy),
      'cache-control': 'no-store',
      // Links in mail carry a token in their query.
      'referrer-policy': 'no-referrer',
    })
    .send(html);
}
