import {
  type DocumentNode,
  type GraphQLError,
  type GraphQLSchema,
  getOperationAST,
  NoFragmentCyclesRule,
  NoUnusedFragmentsRule,
  separateOperations,
  specifiedRules,
  UniqueFragmentNamesRule,
  validate,
} from 'graphql';
import { LRUCache } from 'lru-cache';
import type { Domain } from '../../domain/domain.ts';
import { ShapeLimitsRule } from './limits.ts';
import { Plan } from './plan.ts';

const MAX_BYTES = 96 * 2 ** 20;
/** What a syntax tree weighs, measured on the heap. The heaviest document under the limits must fit in the cache. */
const BYTES_PER_CHARACTER = 150;
const BYTES_PER_DOCUMENT = 10_000;

/** Each stage makes the next one safe to run on a hostile document. */
const VALIDATION_STAGES = [
  [UniqueFragmentNamesRule, NoFragmentCyclesRule, NoUnusedFragmentsRule],
  [ShapeLimitsRule],
  specifiedRules,
];

interface Known {
  readonly document: DocumentNode;
  readonly plans: readonly Plan[];
}

/** The documents that have passed validation, by their text, with a plan for each of their operations. */
export class Documents {
  readonly #schema: GraphQLSchema;
  readonly #domain: Domain;
  readonly #known = new LRUCache<string, Known>({
    maxSize: MAX_BYTES,
    sizeCalculation: ({ plans }, text) =>
      plans.reduce((sum, plan) => sum + plan.bytes, BYTES_PER_DOCUMENT + text.length * BYTES_PER_CHARACTER),
  });

  constructor(schema: GraphQLSchema, domain: Domain) {
    this.#schema = schema;
    this.#domain = domain;
  }

  find(text: string): DocumentNode | undefined {
    return this.#known.get(text)?.document;
  }

  /** Keeps the document if there are no errors to return. */
  validate(text: string, document: DocumentNode): readonly GraphQLError[] {
    if (this.#known.has(text)) return [];
    for (const rules of VALIDATION_STAGES) {
      const errors = validate(this.#schema, document, rules);
      if (errors.length > 0) return errors;
    }
    const plans = Object.values(separateOperations(document)).map((part) => new Plan(this.#schema, part, this.#domain));
    this.#known.set(text, { document, plans });
    return [];
  }

  /** Nothing, unless the document is known to be valid and has that operation. */
  plan(text: string, operationName: string | undefined): Plan | undefined {
    const known = this.#known.get(text);
    const operation = known && getOperationAST(known.document, operationName);
    return known?.plans.find((plan) => plan.operation === operation);
  }
}
