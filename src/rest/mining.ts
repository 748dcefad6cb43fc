import type { ServiceRoutes } from './routes.ts';

export const miningRoutes: ServiceRoutes = {};
