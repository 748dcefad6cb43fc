import type { FastifyReply, FastifyRequest } from 'fastify';
import { LRUCache } from 'lru-cache';
import { schema } from '../../resolvers/schema.ts';
import { useEnvelope } from '../../rest/failure.ts';
import { queryOf } from '../../rest/query.ts';
import type { Routes } from '../../rest/routes.ts';
import { Answers } from './answers.ts';
import { assemble } from './assemble.ts';
import { Documents } from './documents.ts';
import { executePlan } from './executor.ts';
import { sendGraphiQL } from './graphiql.ts';
import { type Params, wellFormedParams } from './params.ts';
import type { Plan } from './plan.ts';
import { Subscribers } from './subscribers.ts';
import { createProtocol, type Endpoint } from './yoga.ts';

const PERSISTED_BYTES = 16 * 2 ** 20;
const JSON_TYPE = /^application\/(graphql-response\+)?json/;

/** The plan for a request that needs nothing of Yoga: its document is known, and it has nothing to persist. */
function knownPlan({ documents, persisted }: Endpoint, method: string, params: Params): Plan | undefined {
  const hash = params.extensions?.persistedQuery?.sha256Hash;
  const text = hash === undefined ? params.query : persisted.get(hash);
  if (!text || (params.query ?? text) !== text) return undefined;
  const plan = documents.plan(text, params.operationName ?? undefined);
  const kind = plan?.operation.operation;
  return kind === 'query' || (kind === 'mutation' && method === 'POST') ? plan : undefined;
}

/** `/graphql`. A request is answered from stored bytes, or else from a known plan, or else by Yoga. */
export const graphqlRoutes: Routes = (app, domain) => {
  const endpoint: Endpoint = {
    schema,
    domain,
    subscribers: new Subscribers(),
    documents: new Documents(schema, domain),
    persisted: new LRUCache({ maxSize: PERSISTED_BYTES, sizeCalculation: (text) => 200 + 2 * text.length }),
  };
  const yoga = createProtocol(endpoint);
  const answers = new Answers();
  const fieldAnswers = new Answers();
  /** The content type that Yoga chose for each `Accept` header, so that negotiation is not written twice. */
  const negotiated = new LRUCache<string, string>({ max: 100 });

  async function askYoga({ method, url, headers, body }: FastifyRequest, reply: FastifyReply): Promise<FastifyReply> {
    const accept = headers.accept ?? '*/*';
    const response = await yoga.fetch(
      `http://localhost/graphql${queryOf({ url })}`,
      { method, headers: { accept, 'content-type': headers['content-type'] ?? '' }, body: body as string | undefined },
      { reply },
    );
    reply.code(response.status).headers(Object.fromEntries(response.headers));
    const contentType = response.headers.get('content-type') ?? '';
    if (!JSON_TYPE.test(contentType)) return reply.send(response.body ?? undefined);
    negotiated.set(accept, contentType);
    return reply.send(await response.text());
  }

  async function answerAfresh(
    request: FastifyRequest,
    reply: FastifyReply,
    text: string,
    contentType: string,
  ): Promise<FastifyReply> {
    const params = wellFormedParams(request.method, text);
    const plan = params && knownPlan(endpoint, request.method, params);
    const variables = params?.variables ?? {};
    if (!plan || plan.objections(variables)) return askYoga(request, reply);
    const body = await (plan.split
      ? assemble(domain, fieldAnswers, plan.split, variables, reply)
      : answers.produce(text, plan, () => executePlan(domain, plan, variables, reply), JSON.stringify));
    return reply.header('content-type', contentType).send(body);
  }

  function answer(request: FastifyRequest, reply: FastifyReply, text: string): Promise<FastifyReply> | undefined {
    const contentType = negotiated.get(request.headers.accept ?? '*/*');
    if (contentType === undefined) return askYoga(request, reply);
    const stored = answers.find(text);
    if (!stored) return answerAfresh(request, reply, text, contentType);
    request.operationName = stored.name;
    reply.header('content-type', contentType).send(stored.bytes);
    return undefined;
  }

  useEnvelope(app, domain, ({ message, code = 'INTERNAL_SERVER_ERROR' }) => ({
    errors: [{ message, extensions: { code } }],
  }));
  // Only JSON, which a form on another site cannot send. It stays text, because the text is the key to stored answers.
  app.removeAllContentTypeParsers();
  app.addContentTypeParser('application/json', { parseAs: 'string' }, (_, text, done) => done(null, text));
  app.addHook('preClose', async () => {
    endpoint.subscribers.dismiss();
  });

  const options = { schema: { hide: true } };
  app.post('/graphql', options, (request, reply) => answer(request, reply, String(request.body ?? '')));
  app.get('/graphql', options, (request, reply) =>
    request.headers.accept?.includes('text/html')
      ? sendGraphiQL(reply)
      : answer(request, reply.header('cache-control', 'no-store'), request.url),
  );
};
