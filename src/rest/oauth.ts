import { discoveryRoutes } from './oauth/discovery.ts';
import { gateRoutes } from './oauth/gate.ts';
import { meRoutes } from './oauth/me.ts';
import { authorizationPages, logoRoutes } from './oauth/pages.ts';
import { tokenRoutes } from './oauth/tokens.ts';
import type { ServiceRoutes } from './routes.ts';

export const oauthRoutes: ServiceRoutes = {
  anyOrigin: [discoveryRoutes, tokenRoutes, meRoutes, gateRoutes, logoRoutes],
  sameOrigin: [authorizationPages],
};
