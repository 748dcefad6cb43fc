import { catalogueRoutes } from './breaches/catalogue.ts';
import type { ServiceRoutes } from './routes.ts';

export const breachRoutes: ServiceRoutes = { anyOrigin: [catalogueRoutes] };
