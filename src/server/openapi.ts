import swagger from '@fastify/swagger';
import swaggerUi from '@fastify/swagger-ui';
import { jsonSchemaTransform, jsonSchemaTransformObject } from 'fastify-type-provider-zod';
import type { App } from '../rest/routes.ts';
import type { Settings } from './settings.ts';

/** Describes every path that is added after this from its own schemas, at `/openapi.json` and as a page at `/reference`. */
export async function useOpenApi(app: App, { publicUrl }: Settings): Promise<void> {
  await app.register(swagger, {
    openapi: {
      openapi: '3.1.0',
      info: {
        title: 'Hexgate REST API',
        version: '1',
        description: 'The original paths of the six services. Fixed segments and query names match in any letter case.',
      },
      servers: [{ url: publicUrl }],
      components: {
        securitySchemes: {
          breachKey: { type: 'apiKey', in: 'header', name: 'svc-api-key' },
          apiKey: { type: 'apiKey', in: 'header', name: 'X-API-Key' },
          accessToken: { type: 'http', scheme: 'bearer' },
        },
      },
    },
    transform: jsonSchemaTransform,
    transformObject: jsonSchemaTransformObject,
  });
  await app.register(swaggerUi, {
    routePrefix: '/reference',
    staticCSP: "default-src 'self' data:; style-src 'self' 'unsafe-inline'; frame-ancestors 'none'",
    theme: { title: 'Hexgate REST API' },
  });
  app.get('/openapi.json', { schema: { hide: true } }, () => app.swagger());
}
