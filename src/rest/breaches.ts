import { accountSearchRoutes } from './breaches/account-search.ts';
import { catalogueRoutes } from './breaches/catalogue.ts';
import { domainSearchRoutes } from './breaches/domain-search.ts';
import type { ServiceRoutes } from './routes.ts';

export const breachRoutes: ServiceRoutes = {
  anyOrigin: [catalogueRoutes],
  sameOrigin: [accountSearchRoutes, domainSearchRoutes],
};
