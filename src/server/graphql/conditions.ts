import {
  type DirectiveNode,
  type DocumentNode,
  GraphQLIncludeDirective,
  GraphQLSkipDirective,
  getDirectiveValues,
  Kind,
  type SelectionSetNode,
  visit,
} from 'graphql';

/** Variable values by name. */
export type Variables = Record<string, unknown>;

/** Whether `@skip` and `@include` leave `node` in. The variables must be coerced. */
export function isIncluded(node: { readonly directives?: readonly DirectiveNode[] }, variables: Variables): boolean {
  return (
    getDirectiveValues(GraphQLSkipDirective, node, variables)?.if !== true &&
    getDirectiveValues(GraphQLIncludeDirective, node, variables)?.if !== false
  );
}

/** The names of the variables that decide which selections are left in. */
export function conditionsOf(document: DocumentNode): string[] {
  const names = new Set<string>();
  visit(document, {
    Directive({ arguments: args = [] }) {
      for (const { value } of args) if (value.kind === Kind.VARIABLE) names.add(value.name.value);
    },
  });
  return [...names];
}

/** The document as it is for these coerced variables, with no condition left. */
export function withConditionsApplied(document: DocumentNode, variables: Variables): DocumentNode {
  return visit(document, {
    SelectionSet: (set): SelectionSetNode => ({
      ...set,
      selections: set.selections.filter((node) => isIncluded(node, variables)),
    }),
    Directive: () => null,
  });
}
