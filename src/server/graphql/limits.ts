import {
  type ASTVisitor,
  type DocumentNode,
  GraphQLError,
  Kind,
  parse,
  type SelectionSetNode,
  type Source,
  type ValidationContext,
} from 'graphql';

export const LIMITS = {
  documentLength: 100_000,
  tokens: 10_000,
  depth: 20,
  aliases: 100,
  /** Checking that fields can merge takes time by the square of this. */
  fields: 1000,
  /** Checked before an operation runs. A plain value in the answer costs 1. */
  cost: 500_000,
  /** Lower, because it is paid again for every event. */
  subscriptionCost: 50_000,
  subscriptions: 5000,
  subscriptionsPerAddress: 1000,
} as const;

export function overLimit(message: string): GraphQLError {
  return new GraphQLError(message, { extensions: { code: 'QUERY_TOO_COMPLEX', http: { spec: true, status: 400 } } });
}

export function parseWithinLimits(source: string | Source): DocumentNode {
  const { length } = typeof source === 'string' ? source : source.body;
  if (length > LIMITS.documentLength) {
    throw overLimit(`The document has ${length} characters. The limit is ${LIMITS.documentLength}.`);
  }
  try {
    return parse(source, { maxTokens: LIMITS.tokens });
  } catch (error) {
    if (error instanceof RangeError)
      throw overLimit(`The document is nested too deeply. The limit is ${LIMITS.depth} levels.`);
    if (!String(error).includes(`${LIMITS.tokens} tokens`)) throw error;
    throw overLimit(`The document has more than ${LIMITS.tokens} tokens, which is the limit.`);
  }
}

/**
 * Bounds depth, aliases and fields, with fragments counted wherever they are spread. The walk stops at the first
 * limit that it passes, so a fragment bomb is never expanded. Fragment cycles must have been ruled out.
 */
export function ShapeLimitsRule(context: ValidationContext): ASTVisitor {
  let selections = 0;
  let aliases = 0;

  function excessIn(set: SelectionSetNode | undefined, depth: number): string | undefined {
    for (const node of set?.selections ?? []) {
      const isField = node.kind === Kind.FIELD;
      if (depth > LIMITS.depth) return `The operation is more than ${LIMITS.depth} levels deep, which is the limit.`;
      if (++selections > LIMITS.fields)
        return `The document selects more than ${LIMITS.fields} fields, which is the limit.`;
      if (isField && node.alias && ++aliases > LIMITS.aliases) {
        return `The document has more than ${LIMITS.aliases} aliases, which is the limit.`;
      }
      const inner = node.kind === Kind.FRAGMENT_SPREAD ? context.getFragment(node.name.value) : node;
      const excess = excessIn(inner?.selectionSet, isField ? depth + 1 : depth);
      if (excess) return excess;
    }
    return undefined;
  }

  return {
    Document({ definitions }) {
      const operations = definitions.filter((node) => node.kind === Kind.OPERATION_DEFINITION);
      const excess = operations.map(({ selectionSet }) => excessIn(selectionSet, 1)).find(Boolean);
      if (excess) context.reportError(overLimit(excess));
      return false;
    },
  };
}
