import { createRequire } from 'node:module';
import {
  type DocumentNode,
  type ExecutionResult,
  type FieldNode,
  GraphQLError,
  type GraphQLSchema,
  visit,
} from 'graphql';
import type { Context } from '../../schema/context.ts';
import type { Variables } from './conditions.ts';

const require = createRequire(import.meta.url);

export type Runner = (variables: Variables, context: Context) => ExecutionResult | Promise<ExecutionResult>;

function fieldsByLocation(document: DocumentNode): Map<string, FieldNode> {
  const fields = new Map<string, FieldNode>();
  visit(document, {
    Field: (node) => void fields.set(`${node.loc?.startToken.line}:${node.loc?.startToken.column}`, node),
  });
  return fields;
}

/** Compiles a query to code whose results are those of graphql-js. Nothing, if the compiler declines. */
export function compile(schema: GraphQLSchema, document: DocumentNode): Runner | undefined {
  // Loaded when the first query repeats, which keeps it out of the start.
  const { compileQuery, isCompiledQuery }: typeof import('graphql-jit') = require('graphql-jit');
  const compiled = compileQuery(schema, document, undefined, { disablingCapturingStackErrors: true });
  if (!isCompiledQuery(compiled)) return undefined;
  const fields = fieldsByLocation(document);

  // The compiler's errors are of a class of its own, without the nodes from which Yoga works out locations.
  const standardize = ({ message, locations, path, originalError }: GraphQLError): GraphQLError =>
    new GraphQLError(message, {
      nodes: locations?.flatMap(({ line, column }) => fields.get(`${line}:${column}`) ?? []),
      path,
      originalError,
    });

  return async (variables, context) => {
    const { data, errors } = await compiled.query(undefined, context, variables);
    return errors ? { errors: errors.map(standardize), data } : { data };
  };
}
