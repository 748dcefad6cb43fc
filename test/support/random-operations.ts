import fc from 'fast-check';
import { getNamedType, isEnumType, isLeafType, isNonNullType } from 'graphql';

/** Values for each scalar that arguments take, the last few of them wrong. */
const SCALARS = {
  Int: [0, 1, 2, 3, 3, -1, 5000, 2 ** 31, 1.5, '2'],
  Float: [0, 1.5, -2, 1e21, 'x'],
  SafeInt: [0, 2 ** 40, 2 ** 60, '1'],
  Boolean: [true, false, true, false, 'true'],
  ID: ['x', 7, 1.5],
  DateTime: ['2020-01-01T00:00:00Z', '2030-06-01T12:00:00.5+02:00', '2020-02-30T00:00:00Z', 5],
  LocalDate: ['2020-01-01', '2020-13-01'],
  Decimal: ['0.5', '12', 'x'],
  String: ['', 'a', 'é"\\\n$`\u2028', 5],
};

/**
 * Documents that walk `schema` at random, with aliases, fragments, `@skip`, `@include`, several operations, and
 * arguments as literals, variables and defaults. `known` gives values that find data, by argument name.
 */
export function randomOperations(schema, known: Record<string, unknown[]>) {
  return fc.noShrink(fc.infiniteStream(fc.noBias(fc.nat(9999)))).map((dice) => {
    const roll = (sides: number) => dice.next().value % sides;
    const pick = (choices) => choices[roll(choices.length)];
    const definitions: string[] = [];
    const fragments: string[] = [];
    const variables = {};
    let serial = 0;

    function valueFor(type, name: string) {
      const named = getNamedType(type);
      if (known[name] && roll(12) > 0) return pick(known[name]);
      if (isEnumType(named)) return pick(named.getValues()).name;
      const choices = SCALARS[named.name] ?? [null];
      return roll(15) === 0 ? pick([...choices, null]) : pick(choices.slice(0, Math.ceil(choices.length / 2)));
    }

    function input(type, name: string): string {
      const literal = (value) => (isEnumType(getNamedType(type)) ? value : JSON.stringify(value));
      if (roll(2) === 0) return literal(valueFor(type, name));
      const variable = `v${serial++}`;
      const hasDefault = roll(3) === 0;
      definitions.push(
        hasDefault
          ? `$${variable}: ${String(type).replace(/!$/, '')} = ${literal(valueFor(type, name))}`
          : `$${variable}: ${type}`,
      );
      if (roll(3) > 0 || (isNonNullType(type) && !hasDefault)) variables[variable] = valueFor(type, name);
      return `$${variable}`;
    }

    const [condition] = schema.getDirective('skip').args;
    const directives = () =>
      ['skip', 'include']
        .filter(() => roll(8) === 0)
        .map((name) => `@${name}(if: ${input(condition.type, 'if')})`)
        .join(' ');

    function field(type, depth: number): string {
      const choices = Object.values(type.getFields()).filter(
        (choice) => depth > 0 || isLeafType(getNamedType(choice.type)),
      );
      if (choices.length === 0 || roll(15) === 0) return '__typename';
      const { name, args, type: result } = pick(choices);
      const given = args
        .filter((arg) => isNonNullType(arg.type) || roll(3) === 0)
        .map((arg) => `${arg.name}: ${input(arg.type, arg.name)}`);
      // Without an alias, a field that comes up twice is merged.
      const alias = args.length > 0 || roll(5) === 0 ? `a${serial++}: ` : '';
      const inner = isLeafType(getNamedType(result)) ? '' : selections(getNamedType(result), depth - 1);
      return `${alias}${name}${given.length > 0 ? `(${given})` : ''} ${directives()} ${inner}`;
    }

    function selection(type, depth: number): string {
      const kind = roll(12);
      if (kind === 0) return `... ${pick(['', `on ${type}`])} ${directives()} ${selections(type, depth)}`;
      if (kind > 1) return field(type, depth);
      const name = `F${serial++}`;
      fragments.push(`fragment ${name} on ${type} ${selections(type, depth)}`);
      return Array.from({ length: 1 + roll(2) }, () => `...${name} ${directives()}`).join(' ');
    }

    const selections = (type, depth: number) =>
      `{ ${Array.from({ length: 1 + roll(3) }, () => selection(type, depth)).join(' ')} }`;

    const body = selections(schema.getQueryType(), 4);
    const operations = [
      `query Random${definitions.length > 0 ? `(${definitions})` : ''} ${body}`,
      'query Other { __typename }',
    ];
    return { query: [...(roll(2) ? operations : operations.reverse()), ...fragments].join('\n'), variables };
  });
}
