import type { Routes } from '../rest/routes.ts';

export const pageRoutes: Routes = (app) => {
  app.get('/', { schema: { hide: true } }, (_, reply) => reply.redirect('/graphql'));
};
