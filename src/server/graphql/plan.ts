import {
  type DocumentNode,
  type ExecutionResult,
  execute,
  GraphQLError,
  type GraphQLSchema,
  getVariableValues,
  type OperationDefinitionNode,
} from 'graphql';
import { type CompiledQuery, compileQuery, isCompiledQuery } from 'graphql-jit';
import type { Domain } from '../../domain/domain.ts';
import type { Context } from '../../schema/context.ts';
import { anyOf, type Versioned } from '../../storage/topic.ts';
import { LIMITS, overLimit } from './limits.ts';
import { type Survey, surveyOperation, type Variables } from './survey.ts';

/** Compiling costs as much as many runs, so an operation must first show that it repeats. */
const RUNS_BEFORE_COMPILING = 2;

/** A valid operation, with all that need be worked out only once. */
export class Plan {
  readonly operation: OperationDefinitionNode;
  /** What the answer reads, if every caller gets the same one. */
  readonly sharedReads: Versioned | null;
  readonly #schema: GraphQLSchema;
  readonly #document: DocumentNode;
  readonly #cost: Survey['cost'];
  #runs = 0;
  #compiled: CompiledQuery | undefined;

  constructor(schema: GraphQLSchema, document: DocumentNode, operation: OperationDefinitionNode, domain: Domain) {
    const { cost, dependencies } = surveyOperation(schema, document, operation);
    this.operation = operation;
    this.#schema = schema;
    this.#document = document;
    this.#cost = cost;
    this.sharedReads = dependencies && anyOf([...dependencies].map((dependency) => dependency(domain)));
  }

  /** Why the operation may not run with these variables, if there is a reason. */
  objections(variables: Variables): readonly GraphQLError[] | undefined {
    const definitions = this.operation.variableDefinitions ?? [];
    const { coerced, errors } = getVariableValues(this.#schema, definitions, variables, { maxErrors: 20 });
    if (errors) return errors;
    try {
      const cost = this.#cost(coerced);
      if (cost <= LIMITS.cost) return undefined;
      return [overLimit(`The answer could hold ${cost} values. The limit is ${LIMITS.cost}: ask for smaller pages.`)];
    } catch (error) {
      if (error instanceof GraphQLError) return [error];
      throw error;
    }
  }

  /** Runs a query or a mutation to which there are no objections. */
  run(variables: Variables, context: Context): ExecutionResult | Promise<ExecutionResult> {
    const operationName = this.operation.name?.value;
    if (this.#runs++ === RUNS_BEFORE_COMPILING && this.operation.operation === 'query') {
      const compiled = compileQuery(this.#schema, this.#document, operationName);
      if (isCompiledQuery(compiled)) this.#compiled = compiled;
    }
    return this.#compiled
      ? this.#compiled.query(undefined, context, variables)
      : execute({
          schema: this.#schema,
          document: this.#document,
          operationName,
          variableValues: variables,
          contextValue: context,
        });
  }
}
