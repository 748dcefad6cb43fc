import type { ServiceRoutes } from './routes.ts';

export const oauthRoutes: ServiceRoutes = {};
