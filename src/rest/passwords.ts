import type { ServiceRoutes } from './routes.ts';

export const passwordRoutes: ServiceRoutes = {};
