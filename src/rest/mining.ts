import { feedRoutes } from './mining/feed.ts';
import { minerRoutes } from './mining/miners.ts';
import { poolRoutes } from './mining/pools.ts';
import type { ServiceRoutes } from './routes.ts';

export const miningRoutes: ServiceRoutes = { anyOrigin: [poolRoutes, minerRoutes], sameOrigin: [feedRoutes] };
