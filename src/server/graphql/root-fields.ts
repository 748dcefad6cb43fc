import {
  type DocumentNode,
  type FieldNode,
  Kind,
  type OperationDefinitionNode,
  separateOperations,
  visit,
} from 'graphql';

const MAX_FIELDS = 10;

export function responseKeyOf({ alias, name }: FieldNode): string {
  return (alias ?? name).value;
}

/** The operation's root fields, if they are few and each can be answered without the others. */
export function separableFields({ operation, selectionSet: { selections } }: OperationDefinitionNode): FieldNode[] {
  const fields = selections.filter((node) => node.kind === Kind.FIELD);
  const areDistinct = new Set(fields.map(responseKeyOf)).size === selections.length;
  return operation === 'query' && areDistinct && fields.length <= MAX_FIELDS ? fields : [];
}

/** The document's operation with only `fields` at its root, and only the fragments and variables that they use. */
export function narrowedTo(document: DocumentNode, fields: readonly FieldNode[]): DocumentNode {
  const definitions = document.definitions.map((node) =>
    node.kind === Kind.OPERATION_DEFINITION
      ? { ...node, selectionSet: { ...node.selectionSet, selections: fields } }
      : node,
  );
  const [narrowed = document] = Object.values(separateOperations({ ...document, definitions }));
  const used = new Set<string>();
  visit(narrowed, { VariableDefinition: () => false, Variable: ({ name }) => void used.add(name.value) });
  return visit(narrowed, { VariableDefinition: ({ variable }) => (used.has(variable.name.value) ? false : null) });
}
