import { type ComponentType, lazy } from 'react';
import type { IconName } from './parts/icon.tsx';

export type Audience = 'anyone' | 'user' | 'admin';

interface PageRoute {
  /** The server must list it too, in `src/server/pages.ts`. */
  readonly path: string;
  readonly audience: Audience;
  readonly Page: ComponentType;
  readonly menu?: { readonly label: string; readonly icon: IconName };
}

type Entry = [path: string, load: () => Promise<{ default: ComponentType }>, label?: string, icon?: IconName];

function pagesFor(audience: Audience, entries: Entry[]): PageRoute[] {
  return entries.map(([path, load, label, icon]) => ({
    path,
    audience,
    Page: lazy(load),
    menu: label && icon ? { label, icon } : undefined,
  }));
}

/** Each page's script is loaded when it is first shown. */
export const ROUTES: readonly PageRoute[] = [
  ...pagesFor('anyone', [
    ['/', () => import('./pages/start.tsx'), 'Start', 'home'],
    ['/pools', () => import('./pages/pools.tsx'), 'Mining pools', 'pools'],
    ['/pools/:coin', () => import('./pages/pool.tsx')],
    ['/pools/:coin/miners/:address', () => import('./pages/miner.tsx')],
    ['/breaches', () => import('./pages/breaches.tsx'), 'Breaches', 'shield'],
    ['/breaches/:name', () => import('./pages/breach.tsx')],
    ['/passwords', () => import('./pages/passwords.tsx'), 'Password check', 'lock'],
    ['/addresses', () => import('./pages/addresses.tsx'), 'TON addresses', 'swap'],
    ['/repositories', () => import('./pages/repositories.tsx'), 'Repositories', 'book'],
    ['/sign-in', () => import('./pages/sign-in.tsx')],
    ['/reset-password', () => import('./pages/reset-password.tsx')],
  ]),
  ...pagesFor('user', [
    ['/account', () => import('./pages/home.tsx'), 'Overview', 'grid'],
    ['/account/profile', () => import('./pages/profile.tsx'), 'Profile', 'user'],
    ['/account/keys', () => import('./pages/keys.tsx'), 'API keys and plan', 'key'],
    ['/account/domains', () => import('./pages/domains.tsx'), 'Domains', 'globe'],
    ['/account/domains/:domain', () => import('./pages/domain.tsx')],
    ['/account/clients', () => import('./pages/clients.tsx'), 'OAuth clients', 'code'],
    ['/account/clients/:clientId', () => import('./pages/client.tsx')],
    ['/account/apps', () => import('./pages/apps.tsx'), 'Authorized apps', 'plug'],
    ['/verify-domain', () => import('./pages/verify-domain.tsx')],
    ['/verify-email', () => import('./pages/verify-email.tsx')],
  ]),
  ...pagesFor('admin', [
    ['/admin/review', () => import('./pages/review.tsx'), 'Review queue', 'check'],
    ['/admin/users', () => import('./pages/users.tsx'), 'Users and plans', 'user'],
    ['/admin/boosts', () => import('./pages/boosts.tsx'), 'Boosts', 'bolt'],
    ['/admin/activity', () => import('./pages/activity.tsx'), 'Feeds and activity', 'feed'],
  ]),
];
