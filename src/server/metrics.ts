import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import { AggregatorRegistry, collectDefaultMetrics, Histogram, Registry } from 'prom-client';
import { SECOND } from '../domain/clock.ts';
import type { Observer } from './observers.ts';

/** Callers choose operation names, so only the first so many get a label of their own. */
const MAX_OPERATIONS = 200;
const MAX_OPERATION_LENGTH = 64;
const BUCKET_SECONDS = [0.001, 0.005, 0.025, 0.1, 0.5, 2.5, 10];

export interface Metrics {
  readonly observe: Observer;
  read(): Promise<string>;
}

export function collectMetrics(): Metrics {
  const registry = new Registry();
  collectDefaultMetrics({ register: registry });
  const histogram = (name: string, help: string, labelNames: string[]): Histogram =>
    new Histogram({ name, help, labelNames, buckets: BUCKET_SECONDS, registers: [registry] });
  const requests = histogram('hexgate_http_request_seconds', 'Time to answer a request.', [
    'method',
    'route',
    'status',
  ]);
  const operations = histogram('hexgate_graphql_operation_seconds', 'Time to answer a query or mutation.', [
    'operation',
  ]);
  // In a worker, this is what answers the supervisor's requests for figures.
  new AggregatorRegistry();
  AggregatorRegistry.setRegistries([registry]);

  const named = new Set<string>();
  function labelOf(operation: string): string {
    if (named.size < MAX_OPERATIONS && operation.length <= MAX_OPERATION_LENGTH) named.add(operation);
    return named.has(operation) ? operation || '(anonymous)' : '(other)';
  }

  return {
    observe({ method, route, status, operation, milliseconds }) {
      requests.observe({ method, route, status }, milliseconds / SECOND);
      if (operation !== null) operations.observe({ operation: labelOf(operation) }, milliseconds / SECOND);
    },
    read: () => registry.metrics(),
  };
}

/** The sum of the figures of this process's workers. */
export function workerMetrics(): Pick<Metrics, 'read'> {
  const registry = new AggregatorRegistry();
  return { read: () => registry.clusterMetrics() };
}

/** On a port of its own, so that publishing the gateway does not publish its figures. */
export async function serveMetrics(metrics: Pick<Metrics, 'read'>, host: string, port: number): Promise<Server> {
  const server = createServer((_, response) =>
    metrics.read().then(
      (text) => response.writeHead(200, { 'content-type': Registry.PROMETHEUS_CONTENT_TYPE }).end(text),
      () => response.writeHead(503).end(),
    ),
  );
  await once(server.listen(port, host), 'listening');
  return server;
}
