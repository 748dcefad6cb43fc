import { join } from 'node:path';
import staticFiles from '@fastify/static';
import type { Routes } from '../rest/routes.ts';
import { sendPage, WEB_FOLDER } from '../rest/web-page.ts';

/** The console shares its origin with the REST paths, so any path that is not listed here stays a JSON 404. */
export const CONSOLE_PATHS = [
  '/',
  '/pools',
  '/pools/:coin',
  '/pools/:coin/miners/:address',
  '/breaches',
  '/breaches/:name',
  '/passwords',
  '/addresses',
  '/repositories',
  '/sign-in',
  '/reset-password',
  '/account',
  '/account/profile',
  '/account/keys',
  '/account/domains',
  '/account/domains/:domain',
  '/account/clients',
  '/account/clients/:clientId',
  '/account/apps',
  '/verify-email',
  '/verify-domain',
  '/admin/review',
  '/admin/users',
  '/admin/boosts',
  '/admin/activity',
];

export const pageRoutes: Routes = async (app) => {
  await app.register(staticFiles, {
    root: join(WEB_FOLDER, 'assets'),
    prefix: '/assets/',
    preCompressed: true,
    immutable: true,
    maxAge: '1y',
  });
  for (const path of CONSOLE_PATHS) app.get(path, { schema: { hide: true } }, (_, reply) => sendPage(reply, 'console'));
};
