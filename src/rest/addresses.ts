import { z } from 'zod';
import { detectAddress } from '../domain/addresses/detect.ts';
import type { FriendlySpellings } from '../domain/addresses/ton-address.ts';
import { SECOND } from '../domain/clock.ts';
import { useEnvelope } from './failure.ts';
import type { Routes, ServiceRoutes } from './routes.ts';

const wireVariant = z.object({
  '@type': z.literal('ext.utils.detectedAddressVariant'),
  b64: z.string(),
  b64url: z.string(),
});

const wireDetection = z.object({
  ok: z.literal(true),
  result: z.object({
    '@type': z.literal('ext.utils.detectedAddress'),
    raw_form: z.string(),
    bounceable: wireVariant,
    non_bounceable: wireVariant,
    given_type: z.enum(['raw_form', 'friendly_bounceable', 'friendly_non_bounceable']),
    test_only: z.boolean(),
  }),
  '@extra': z.string().describe('Unix seconds, `:_:`, and the milliseconds that the request took.'),
});

const wireFailure = z.object({ ok: z.literal(false), code: z.int(), error: z.string() });

function toWireVariant({ b64, b64url }: FriendlySpellings): z.infer<typeof wireVariant> {
  return { '@type': 'ext.utils.detectedAddressVariant', b64, b64url };
}

const detectionRoutes: Routes = (app, domain) => {
  const { addresses, clock } = domain;
  useEnvelope(app, domain, ({ status, message }, reply) => {
    const code = status === 400 ? 422 : status;
    reply.code(code);
    return { ok: false, code, error: message };
  });

  app.get(
    '/api/v2/detectAddress',
    {
      schema: {
        tags: ['Address detection'],
        summary: 'Every spelling of a TON address',
        querystring: z.object({
          address: z.string().default(''),
          api_key: z.string().optional().describe('The same as the `X-API-Key` header.'),
        }),
        response: { 200: wireDetection, default: wireFailure },
      },
    },
    async (request): Promise<z.infer<typeof wireDetection>> => {
      const began = clock.now();
      const caller = await request.identify(request.query.api_key);
      const address = await detectAddress(addresses, caller, request.query.address);
      return {
        ok: true,
        result: {
          '@type': 'ext.utils.detectedAddress',
          raw_form: address.rawForm,
          bounceable: toWireVariant(address.bounceable),
          non_bounceable: toWireVariant(address.nonBounceable),
          given_type: address.givenType,
          test_only: address.testOnly,
        },
        '@extra': `${Math.floor(began / SECOND)}:_:${clock.now() - began}`,
      };
    },
  );
};

export const addressRoutes: ServiceRoutes = { anyOrigin: [detectionRoutes] };
