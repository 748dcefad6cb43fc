import type { FastifyRequest } from 'fastify';

/** `gzip` in the list, unless with a weight of zero (RFC 9110, section 12.5.3). */
const GZIP = /(?:^|,)\s*gzip\s*(?!;\s*q=0(?:\.0*)?\s*(?:,|$))(?:[;,]|$)/i;

export function acceptsGzip({ headers }: FastifyRequest): boolean {
  return GZIP.test(headers['accept-encoding'] ?? '');
}
