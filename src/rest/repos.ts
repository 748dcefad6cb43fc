import type { ServiceRoutes } from './routes.ts';

export const repoRoutes: ServiceRoutes = {};
