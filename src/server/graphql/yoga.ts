import { useAPQ } from '@graphql-yoga/plugin-apq';
import type { FastifyReply } from 'fastify';
import { type ExecutionArgs, type ExecutionResult, type GraphQLError, type GraphQLSchema, subscribe } from 'graphql';
import {
  createGraphQLError,
  createYoga,
  isAsyncIterable,
  mapAsyncIterator,
  type Plugin,
  type YogaInitialContext,
  type YogaServerInstance,
} from 'graphql-yoga';
import type { LRUCache } from 'lru-cache';
import { anyone } from '../../domain/caller.ts';
import type { Domain } from '../../domain/domain.ts';
import { contextFor } from '../credentials.ts';
import type { Documents } from './documents.ts';
import { presentError, presentResult } from './errors.ts';
import { executePlan } from './executor.ts';
import { parseWithinLimits } from './limits.ts';
import type { Plan } from './plan.ts';
import type { Subscribers } from './subscribers.ts';

interface Exchange {
  readonly reply: FastifyReply;
}

type YogaContext = Exchange & YogaInitialContext;

export interface Endpoint {
  readonly schema: GraphQLSchema;
  readonly domain: Domain;
  readonly documents: Documents;
  readonly subscribers: Subscribers;
  /** Documents by their SHA-256, for automatic persisted queries. */
  readonly persisted: LRUCache<string, string>;
}

function asRequestError(error: GraphQLError): GraphQLError {
  error.extensions.code ??= 'INVALID_INPUT';
  error.extensions.http ??= { spec: true, status: 400 };
  return error;
}

/** Yoga checks this too, but only after the plugin for persisted queries has tried to hash the value. */
const requireTextQuery: Plugin = {
  onParams({ params: { query } }) {
    if (typeof (query ?? '') !== 'string')
      throw asRequestError(createGraphQLError('`query` must be a string.', { extensions: { http: { status: 400 } } }));
  },
};

/** Has Yoga parse, validate and execute with the same documents and plans that the fast path uses. */
function usePlans({ domain, documents, subscribers }: Endpoint): Plugin<YogaContext> {
  function planned<Result>(run: (plan: Plan, args: ExecutionArgs, reply: FastifyReply) => Result) {
    return (args: ExecutionArgs): Result | ExecutionResult => {
      const { params, reply } = args.contextValue as YogaContext;
      // Another request may have pushed the document out of the cache since this one validated it.
      documents.validate(String(params.query), args.document);
      const plan = documents.plan(String(params.query), args.operationName ?? undefined) as Plan;
      const objections = plan.objections(args.variableValues ?? {});
      return objections ? { errors: objections.map(asRequestError) } : run(plan, args, reply);
    };
  }

  const execute = planned((plan, args, reply) => executePlan(domain, plan, args.variableValues ?? {}, reply));

  // A subscription outlives any check of its credentials, so it runs as anyone and can carry only public data.
  const follow = planned(async (_, args, reply) => {
    subscribers.admit(reply);
    const results = await subscribe({ ...args, contextValue: contextFor(domain, anyone, reply) });
    const present = (result: ExecutionResult): ExecutionResult => presentResult(domain, reply, result);
    return isAsyncIterable<ExecutionResult>(results)
      ? mapAsyncIterator(results, present, (error: unknown) => ({ errors: [presentError(domain, reply, error)] }))
      : present(results);
  });

  return {
    onParse: ({ setParseFn }) => setParseFn((text: string) => documents.find(text) ?? parseWithinLimits(text)),
    onValidate: ({ context, setValidationFn }) =>
      setValidationFn((_, document) => documents.validate(String(context.params.query), document)),
    onExecute: ({ setExecuteFn }) => setExecuteFn(execute),
    onSubscribe: ({ setSubscribeFn }) => setSubscribeFn(follow),
  };
}

/** Yoga owns the protocol: a document's first sight, every malformed request, persisting and subscriptions. */
export function createProtocol(endpoint: Endpoint): YogaServerInstance<Exchange, object> {
  return createYoga<Exchange, object>({
    schema: endpoint.schema,
    plugins: [
      requireTextQuery,
      useAPQ({ store: endpoint.persisted, responseConfig: { forceStatusCodeOk: true } }),
      usePlans(endpoint),
    ],
    parserAndValidationCache: false,
    maskedErrors: { isDev: false },
    logging: false,
    cors: false,
    graphiql: false,
    landingPage: false,
    multipart: false,
    disposeOnProcessTerminate: false,
  });
}
