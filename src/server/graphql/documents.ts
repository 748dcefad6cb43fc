import {
  type DocumentNode,
  type GraphQLError,
  type GraphQLSchema,
  getOperationAST,
  NoFragmentCyclesRule,
  NoUnusedFragmentsRule,
  specifiedRules,
  UniqueFragmentNamesRule,
  validate,
} from 'graphql';
import { LRUCache } from 'lru-cache';
import type { Domain } from '../../domain/domain.ts';
import { ShapeLimitsRule } from './limits.ts';
import { Plan } from './plan.ts';

const MAX_BYTES = 48 * 2 ** 20;
/** What a document's syntax tree and compiled code weigh, measured on typical operations. */
const BYTES_PER_CHARACTER = 200;
const BYTES_PER_DOCUMENT = 10_000;

/** Each stage makes the next one safe to run on a hostile document. */
const VALIDATION_STAGES = [
  [UniqueFragmentNamesRule, NoFragmentCyclesRule, NoUnusedFragmentsRule],
  [ShapeLimitsRule],
  specifiedRules,
];

interface Known {
  readonly document: DocumentNode;
  readonly plans: Map<string | undefined, Plan>;
}

/** The documents that have passed validation, by their text, with a plan for each operation that has been asked for. */
export class Documents {
  readonly #schema: GraphQLSchema;
  readonly #domain: Domain;
  readonly #known = new LRUCache<string, Known>({
    maxSize: MAX_BYTES,
    sizeCalculation: (_, text) => BYTES_PER_DOCUMENT + text.length * BYTES_PER_CHARACTER,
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
    this.#known.set(text, { document, plans: new Map() });
    return [];
  }

  /** Nothing, unless the document is known to be valid and has that operation. */
  plan(text: string, operationName: string | undefined): Plan | undefined {
    const known = this.#known.get(text);
    const existing = known?.plans.get(operationName);
    if (!known || existing) return existing;
    const operation = getOperationAST(known.document, operationName);
    if (!operation) return undefined;
    const plan = new Plan(this.#schema, known.document, operation, this.#domain);
    known.plans.set(operationName, plan);
    return plan;
  }
}
