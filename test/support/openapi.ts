import Ajv from 'ajv/dist/2020.js';
import addFormats from 'ajv-formats';

/** Nearly all gateways have the same paths, so their schemas are compiled once. */
const compiledByRoutes = new Map<string, { paths: object; ajv: Ajv }>();

function compiledFor(app) {
  const routes = app.printRoutes();
  if (!compiledByRoutes.has(routes)) {
    const ajv = addFormats(new Ajv({ strict: false })).addSchema(app.swagger(), 'openapi');
    compiledByRoutes.set(routes, { paths: app.swagger().paths, ajv });
  }
  return compiledByRoutes.get(routes);
}

const pointer = (parts: string[]) => parts.map((part) => encodeURIComponent(part.replaceAll('/', '~1'))).join('/');

function violationOf(compiled, { method, routeOptions }, reply, payload): string | undefined {
  const path = routeOptions.url.replace(/:(\w+)/g, '{$1}');
  const responses = compiled.paths[path]?.[method.toLowerCase()]?.responses;
  const answer = `${method} ${path} ${reply.statusCode}`;
  const status = [String(reply.statusCode), 'default'].find((key) => responses?.[key]);
  if (!status) return `${answer} is not described`;
  if (!payload?.length) return undefined;
  const [type] = String(reply.getHeader('content-type')).split(';');
  if (!responses[status].content?.[type]) return `${answer} is not described as ${type}`;
  if (type !== 'application/json') return undefined;
  const schema = pointer(['paths', path, method.toLowerCase(), 'responses', status, 'content', type, 'schema']);
  return compiled.ajv.validate(`openapi#/${schema}`, JSON.parse(payload))
    ? undefined
    : `${answer}: ${compiled.ajv.errorsText()}`;
}

/** Checks every REST answer of `app` against its own OpenAPI description, and lists those that depart from it. */
export function watchForUndescribedAnswers(app) {
  const violations = new Set<string>();
  let compiled: ReturnType<typeof compiledFor>;
  app.addHook('onSend', (request, reply, payload, done) => {
    const isDescribed =
      !request.is404 && !request.routeOptions.schema?.hide && !['HEAD', 'OPTIONS'].includes(request.method);
    if (isDescribed) compiled ??= compiledFor(app);
    const violation = isDescribed && violationOf(compiled, request, reply, payload);
    if (violation) violations.add(violation);
    done(null, payload);
  });
  return violations;
}
