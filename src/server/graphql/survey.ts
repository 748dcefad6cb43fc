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
} from 'graphql';
import type { Dependency } from '../../schema/marks.ts';
import { isIncluded, type Variables } from './conditions.ts';

/** Takes coerced variables. */
type Cost = (variables: Variables) => number;

/** What can be known about an operation without running it. */
export interface Survey {
  /** The most values that the answer can hold. Throws a `GraphQLError` if the variables do not fit an argument. */
  readonly cost: Cost;
  /** What the answer reads. Null if any field in it is not marked as shared. */
  readonly dependencies: ReadonlySet<Dependency> | null;
}

/** Typical lengths of the lists in introspection, whose fields we cannot mark. */
const INTROSPECTION_SIZES: Record<string, number> = {
  '__Schema.types': 250,
  '__Type.fields': 8,
  '__Type.enumValues': 3,
};

const META_FIELDS = new Map(
  [SchemaMetaFieldDef, TypeMetaFieldDef, TypeNameMetaFieldDef].map((field) => [field.name, field]),
);

function fieldOf(parent: GraphQLCompositeType, name: string): GraphQLField<unknown, unknown> {
  return META_FIELDS.get(name) ?? ((parent as GraphQLObjectType).getFields()[name] as GraphQLField<unknown, unknown>);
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

  function noteReads(parent: GraphQLCompositeType, { name, extensions }: GraphQLField<unknown, unknown>): void {
    if (name.startsWith('__') || isIntrospectionType(parent) || extensions.pothosExposedField) return;
    if (!extensions.sharedUntil) isShared = false;
    for (const dependency of extensions.sharedUntil ?? []) dependencies.add(dependency);
  }

  function costOfField(parent: GraphQLCompositeType, node: FieldNode): Cost {
    const field = fieldOf(parent, node.name.value);
    noteReads(parent, field);
    const size = field.extensions.size ?? INTROSPECTION_SIZES[`${parent.name}.${field.name}`] ?? 1;
    const inner = costOfSet(getNamedType(field.type) as GraphQLCompositeType, node.selectionSet);
    if (field.args.length === 0 && typeof size === 'number') return (variables) => 1 + size * inner(variables);
    return (variables) => {
      const args = getArgumentValues(field, node, variables);
      return 1 + (typeof size === 'number' ? size : size(args)) * inner(variables);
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
      const cost = costOfSelection(parent, node);
      return node.directives?.length ? (variables) => (isIncluded(node, variables) ? cost(variables) : 0) : cost;
    });
    return (variables) => costs.reduce((sum, cost) => sum + cost(variables), 0);
  }

  const root = schema.getRootType(operation.operation);
  const cost = root ? costOfSet(root, operation.selectionSet) : () => 0;
  return { cost, dependencies: isShared ? dependencies : null };
}
