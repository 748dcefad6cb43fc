import { getNamedType, getNullableType, isLeafType, isListType, isObjectType } from 'graphql';
import { expect, test } from 'vitest';
import { schema } from '../../src/resolvers/schema.ts';

const types = Object.values(schema.getTypeMap()).filter(({ name }) => !name.startsWith('__'));
const membersOf = (type) =>
  (type.getValues?.() ?? Object.values(type.getFields?.() ?? {})).map((member) => ({ type, member }));
const members = types.flatMap(membersOf);
const outputFields = members.filter(({ type }) => isObjectType(type));
const names = (found) => found.map(({ type, member }) => `${type.name}.${member.name}`);

test('every type, field, argument and enum value has a description', () => {
  expect(types.filter((type) => !type.description).map(String)).toEqual([]);
  expect(
    names(members.filter(({ member }) => [member, ...(member.args ?? [])].some((part) => !part.description))),
  ).toEqual([]);
});

test('every list of objects and every page states its size, so that the cost limit counts it', () => {
  const isMany = ({ type }) =>
    (isListType(getNullableType(type)) && !isLeafType(getNamedType(type))) ||
    getNamedType(type).name.endsWith('Connection');
  expect(names(outputFields.filter(({ member }) => isMany(member) && member.extensions.size === undefined))).toEqual(
    [],
  );
});

test('every mutation returns user errors', () => {
  const mutations = outputFields.filter(({ type }) => type.name === 'Mutation');
  expect(names(mutations.filter(({ member }) => !getNamedType(member.type).getFields?.().userErrors))).toEqual([]);
});
