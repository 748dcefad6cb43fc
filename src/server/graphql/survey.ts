import {
  type DocumentNode,
  type FieldNode,
  type GraphQLCompositeType,
  type GraphQLField,
  type GraphQLObjectType,
  type GraphQLSchema,
  getArgumentValues,
  getNamedType,
  isIntrospectionType,
  Kind,
  type OperationDefinitionNode,
  SchemaMetaFieldDef,
  type SelectionNode,
  type SelectionSetNode,
  TypeMetaFieldDef,
  TypeNameMetaFieldDef,
  typeFromAST,
  visit,
} from 'graphql';
import type { Dependency } from '../../schema/marks.ts';
import { isIncluded, type Variables } from './conditions.ts';

/** Takes coerced variables. */
type Cost = (variables: Variables) => number;

/** What can be known about an operation without running it. */
export interface Survey {
  /** The most work that the answer can take. Throws a `GraphQLError` if the variables do not fit an argument. */
  readonly cost: Cost;
  /** What the answer reads. Null if any field in it is not marked as shared. */
  readonly dependencies: ReadonlySet<Dependency> | null;
  /** How many fields it selects, with fragments counted wherever they are spread. */
  readonly fieldCount: number;
}

/** A read, or the error in its place, takes about as long as this many plain values. */
const READ_COST = 25;

/** Typical lengths of the lists in introspection, whose fields we cannot mark. */
const INTROSPECTION_SIZES: Record<string, number> = {
  '__Schema.types': 250,
  '__Type.fields': 8,
  '__Type.enumValues': 3,
};

const NO_ARGUMENTS = {};

const META_FIELDS = new Map(
  [SchemaMetaFieldDef, TypeMetaFieldDef, TypeNameMetaFieldDef].map((field) => [field.name, field]),
);

function fieldOf(parent: GraphQLCompositeType, name: string): GraphQLField<unknown, unknown> {
  return META_FIELDS.get(name) ?? ((parent as GraphQLObjectType).getFields()[name] as GraphQLField<unknown, unknown>);
}

/** Whether the field only shows what its parent, or the schema, already holds. */
function isPlain(parent: GraphQLCompositeType, { name, args, extensions }: GraphQLField<unknown, unknown>): boolean {
  if (name.startsWith('__') || isIntrospectionType(parent) || extensions.pothosExposedField) return true;
  return extensions.sharedUntil?.length === 0 && args.length === 0;
}

/** Whether a selection's own arguments or conditions hold a variable. */
function hasVariables(node: SelectionNode): boolean {
  let found = false;
  visit(node, {
    SelectionSet: () => false,
    Variable() {
      found = true;
    },
  });
  return found;
}

/** Surveys a valid operation. */
export function surveyOperation(
  schema: GraphQLSchema,
  document: DocumentNode,
  operation: OperationDefinitionNode,
): Survey {
  const fragments = new Map(
    document.definitions
      .filter((node) => node.kind === Kind.FRAGMENT_DEFINITION)
      .map((node) => [node.name.value, node]),
  );
  const dependencies = new Set<Dependency>();
  let isShared = operation.operation === 'query';
  let fieldCount = 0;
  let variableUses = 0;

  function noteRead({ extensions }: GraphQLField<unknown, unknown>): number {
    if (!extensions.sharedUntil) isShared = false;
    for (const dependency of extensions.sharedUntil ?? []) dependencies.add(dependency);
    return READ_COST;
  }

  function costOfField(parent: GraphQLCompositeType, node: FieldNode): Cost {
    const field = fieldOf(parent, node.name.value);
    fieldCount++;
    const own = isPlain(parent, field) ? 0 : noteRead(field);
    const size = field.extensions.size ?? INTROSPECTION_SIZES[`${parent.name}.${field.name}`] ?? 1;
    const inner = costOfSet(getNamedType(field.type) as GraphQLCompositeType, node.selectionSet);
    return (variables) => {
      const args = field.args.length > 0 ? getArgumentValues(field, node, variables) : NO_ARGUMENTS;
      const count = typeof size === 'number' ? size : size(args);
      return own + (field.extensions.effort?.(args) ?? 0) + (node.selectionSet ? 1 + count * inner(variables) : count);
    };
  }

  function costOfSelection(parent: GraphQLCompositeType, node: SelectionNode): Cost {
    if (node.kind === Kind.FIELD) return costOfField(parent, node);
    const fragment = node.kind === Kind.INLINE_FRAGMENT ? node : fragments.get(node.name.value);
    const type = fragment?.typeCondition ? typeFromAST(schema, fragment.typeCondition) : parent;
    return costOfSet(type as GraphQLCompositeType, fragment?.selectionSet);
  }

  function costOfSet(parent: GraphQLCompositeType, set: SelectionSetNode | undefined): Cost {
    const costs = (set?.selections ?? []).map((node): Cost => {
      const usesBefore = variableUses;
      if (hasVariables(node)) variableUses++;
      const whenIncluded = costOfSelection(parent, node);
      const cost: Cost = (variables) =>
        !node.directives?.length || isIncluded(node, variables) ? whenIncluded(variables) : 0;
      if (variableUses > usesBefore) return cost;
      const fixed = cost({});
      return () => fixed;
    });
    return (variables) => costs.reduce((sum, cost) => sum + cost(variables), 0);
  }

  const root = schema.getRootType(operation.operation);
  const cost = root ? costOfSet(root, operation.selectionSet) : () => 0;
  return { cost, dependencies: isShared ? dependencies : null, fieldCount };
}
