import { fastifyCookie } from '@fastify/cookie';
import type { FastifyReply, FastifyRequest } from 'fastify';
import type { Environment } from '../domain/environment.ts';

export interface Cookie {
  read(request: FastifyRequest): string | undefined;
  /** Null clears it. */
  write(reply: FastifyReply, content: { readonly token: string; readonly expiresAt: number } | null): void;
}

/**
 * A cookie that scripts cannot read. Under https, its prefix keeps other subdomains from planting one.
 * The plugin is not registered, because its hooks would run for every request of every service.
 */
export function defineCookie({ settings, clock }: Environment, purpose: 'session' | 'sign_in'): Cookie {
  const secure = settings.publicUrl.startsWith('https:');
  const name = `${secure ? '__Host-' : ''}hexgate_${purpose}`;
  return {
    read: ({ headers }) => (headers.cookie === undefined ? undefined : fastifyCookie.parse(headers.cookie)[name]),
    write(reply, content) {
      const maxAge = content ? Math.ceil((content.expiresAt - clock.now()) / 1000) : 0;
      const attributes = { path: '/', httpOnly: true, sameSite: 'lax', secure, maxAge } as const;
      reply.header('set-cookie', fastifyCookie.serialize(name, content?.token ?? '', attributes));
    },
  };
}
