import {
  type DocumentNode,
  type ExecutionResult,
  execute,
  type FieldNode,
  GraphQLError,
  type GraphQLSchema,
  getOperationAST,
  getVariableValues,
  type OperationDefinitionNode,
} from 'graphql';
import type { Domain } from '../../domain/domain.ts';
import type { Context } from '../../schema/context.ts';
import { anyOf, type Versioned } from '../../storage/topic.ts';
import { compile, type Runner } from './compile.ts';
import { conditionsOf, type Variables, withConditionsApplied } from './conditions.ts';
import { LIMITS, overLimit } from './limits.ts';
import { narrowedTo, responseKeyOf, separableFields } from './root-fields.ts';
import { type Survey, surveyOperation } from './survey.ts';

/** Compiling costs as much as many runs, so an operation must first show that it repeats. */
const RUNS_BEFORE_COMPILING = 2;
const MAX_COMPILED_VARIANTS = 4;
/** Measured on the heap. Compiled code takes from 2,500 bytes for a plain field to 8,000 for a nested one. */
const BYTES_PER_FIELD = { surveyed: 600, compiled: 8000 };

/** An operation's root fields in order. One that is shared has a plan of its own, and `rest` answers the others. */
export interface Split {
  readonly fields: readonly { readonly key: string; readonly plan: Plan | undefined }[];
  readonly rest: Plan;
}

let planCount = 0;

/** A valid operation, with all that need be worked out only once. */
export class Plan {
  readonly operation: OperationDefinitionNode;
  /** Empty for an anonymous operation. */
  readonly name: string;
  /** What the answer reads, if every caller gets the same one. */
  readonly sharedReads: Versioned | null;
  /** For an operation that is not shared as a whole, but has root fields that are. */
  readonly split: Split | undefined;
  /** The most memory that it can come to hold. */
  readonly bytes: number;
  readonly #id = planCount++;
  readonly #schema: GraphQLSchema;
  readonly #document: DocumentNode;
  readonly #cost: Survey['cost'];
  readonly #conditions: readonly string[];
  readonly #compiled = new Map<string, Runner | undefined>();
  #runs = 0;

  /** `document` holds one operation and its fragments. */
  constructor(schema: GraphQLSchema, document: DocumentNode, domain: Domain) {
    const operation = getOperationAST(document) as OperationDefinitionNode;
    const { cost, dependencies, fieldCount } = surveyOperation(schema, document, operation);
    this.operation = operation;
    this.name = operation.name?.value ?? '';
    this.sharedReads = dependencies && anyOf([...dependencies].map((dependency) => dependency(domain)));
    this.#schema = schema;
    this.#document = document;
    this.#cost = cost;
    this.#conditions = conditionsOf(document);
    const variants = this.#conditions.length > 0 ? MAX_COMPILED_VARIANTS : 1;
    const compilations = operation.operation === 'query' ? variants : 0;
    this.split = dependencies ? undefined : this.#splitAtRoot(domain);
    this.bytes =
      (this.split ? 2 : 1) * fieldCount * (BYTES_PER_FIELD.surveyed + compilations * BYTES_PER_FIELD.compiled);
  }

  /** Equal for two runs only if they are of this plan, with equal values of the variables that it uses. */
  fingerprint(variables: Variables): string {
    const used = (this.operation.variableDefinitions ?? []).map(({ variable: { name } }) => [
      name.value,
      variables[name.value],
    ]);
    return this.#id + JSON.stringify(Object.fromEntries(used));
  }

  /** Why the operation may not run with these variables, if there is a reason. */
  objections(variables: Variables): readonly GraphQLError[] | undefined {
    const { coerced, errors } = this.#coerce(variables);
    if (errors) return errors;
    try {
      const cost = this.#cost(coerced);
      const limit = this.operation.operation === 'subscription' ? LIMITS.subscriptionCost : LIMITS.cost;
      if (cost <= limit) return undefined;
      return [overLimit(`The operation could cost ${cost}. The limit is ${limit}: ask for smaller pages.`)];
    } catch (error) {
      if (error instanceof GraphQLError) return [error];
      throw error;
    }
  }

  /** Runs a query or a mutation to which there are no objections. */
  run(variables: Variables, context: Context): ExecutionResult | Promise<ExecutionResult> {
    const repeats = this.operation.operation === 'query' && this.#runs++ >= RUNS_BEFORE_COMPILING;
    const compiled = repeats ? this.#compiledFor(variables) : undefined;
    return compiled
      ? compiled(variables, context)
      : execute({ schema: this.#schema, document: this.#document, variableValues: variables, contextValue: context });
  }

  #splitAtRoot(domain: Domain): Split | undefined {
    const nodes = separableFields(this.operation);
    if (nodes.length < 2) return undefined;
    const planOf = (fields: FieldNode[]): Plan => new Plan(this.#schema, narrowedTo(this.#document, fields), domain);
    const fields = nodes.map((node) => {
      const plan = planOf([node]);
      return { key: responseKeyOf(node), plan: plan.sharedReads ? plan : undefined };
    });
    const unshared = nodes.filter((_, index) => !fields[index]?.plan);
    return unshared.length < nodes.length ? { fields, rest: planOf(unshared) } : undefined;
  }

  #coerce(variables: Variables): ReturnType<typeof getVariableValues> {
    return getVariableValues(this.#schema, this.operation.variableDefinitions ?? [], variables, { maxErrors: 20 });
  }

  /** The compiler misorders fields that are selected on a condition, so it is given each outcome as a plain query. */
  #compiledFor(variables: Variables): Runner | undefined {
    const variant = this.#conditions.map((name) => String(variables[name])).join();
    if (!this.#compiled.has(variant) && this.#compiled.size < MAX_COMPILED_VARIANTS) {
      const plain = withConditionsApplied(this.#document, this.#coerce(variables).coerced ?? {});
      this.#compiled.set(variant, compile(this.#schema, plain));
    }
    return this.#compiled.get(variant);
  }
}
