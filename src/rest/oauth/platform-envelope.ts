import { z } from 'zod';
import { InsufficientScope } from '../../domain/oauth/bearer.ts';
import type { Envelope } from '../failure.ts';

export const wireFailure = z.object({
  status: z.literal('error'),
  error: z.object({ code: z.string(), message: z.string() }),
});

/** For `/v2` outside the token endpoints. The challenges are those of RFC 6750, section 3. */
export const platformEnvelope: Envelope = ({ code, message, cause }, reply): z.infer<typeof wireFailure> => {
  if (code === 'UNAUTHENTICATED') {
    reply.header('www-authenticate', reply.request.headers.authorization ? 'Bearer error="invalid_token"' : 'Bearer');
  } else if (cause instanceof InsufficientScope) {
    const needed = cause.scope ? `, scope="${cause.scope}"` : '';
    reply.header('www-authenticate', `Bearer error="insufficient_scope"${needed}`);
  }
  return { status: 'error', error: { code: code ?? 'INTERNAL_SERVER_ERROR', message } };
};
