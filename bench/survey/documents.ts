import {
  type GraphQLField,
  type GraphQLObjectType,
  type GraphQLOutputType,
  getNamedType,
  isObjectType,
  isRequiredArgument,
} from 'graphql';

export type Field = GraphQLField<unknown, unknown>;

/** The shortest way from the root to each root field, and to each field that leads to an object. */
export function pathsFrom(root: GraphQLObjectType): Field[][] {
  const ways = new Map<GraphQLObjectType, Field[]>([[root, []]]);
  const paths: Field[][] = [];
  for (const [type, way] of ways) {
    for (const field of Object.values(type.getFields())) {
      const target = getNamedType(field.type);
      if (isObjectType(target) && !ways.has(target)) ways.set(target, [...way, field]);
      if (type === root || isObjectType(target)) paths.push([...way, field]);
    }
  }
  return paths;
}

/** Every plain field of `type`, and of the objects up to `depth` below it. */
function selectionOf(type: GraphQLOutputType, depth: number): string {
  const target = getNamedType(type);
  if (!isObjectType(target)) return '';
  const fields = Object.values(target.getFields())
    .filter((field) => depth > 0 || !isObjectType(getNamedType(field.type)))
    .map((field) => `${field.name} ${selectionOf(field.type, depth - 1)}`);
  return `{ __typename ${fields.join(' ')} }`;
}

/** An operation without its head. Its variables are the required arguments on `path`, and the `optional` ones named. */
export function operationFor(path: readonly Field[], optional: readonly string[], depth: number): string {
  const definitions = new Set<string>();
  const selection = path.reduceRight(
    (inner, { name, args }) => {
      const given = args.filter((arg) => isRequiredArgument(arg) || optional.includes(arg.name));
      for (const arg of given) definitions.add(`$${arg.name}: ${arg.type}`);
      return `{ ${name}${given.length > 0 ? `(${given.map((arg) => `${arg.name}: $${arg.name}`)})` : ''} ${inner} }`;
    },
    selectionOf((path.at(-1) as Field).type, depth),
  );
  return `${definitions.size > 0 ? `(${[...definitions]})` : ''} ${selection}`;
}
