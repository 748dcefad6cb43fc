import type { FieldRef } from '@pothos/core';
import { refuse } from '../domain/errors.ts';
import type { Types } from './builder.ts';
import { shared } from './marks.ts';

/** The `id` that lets client caches tell entities apart. `keyOf` need only be unique within the type. */
export function idField<Parent>(
  t: PothosSchemaTypes.ObjectFieldBuilder<Types, Parent>,
  typeName: string,
  keyOf: (parent: Parent) => string | number,
): FieldRef<Types, unknown, 'Object'> {
  return t.id({
    description: 'Unique in the whole graph, and stable.',
    extensions: shared(),
    resolve: (parent) => Buffer.from(`${typeName}:${keyOf(parent)}`).toString('base64url'),
  });
}

/** The key inside an `id` that a caller sent back. */
export function keyOfId(typeName: string, id: string): string {
  const text = Buffer.from(id, 'base64url').toString();
  if (!text.startsWith(`${typeName}:`)) refuse('NOT_FOUND', `No ${typeName} has that id.`, { field: 'id' });
  return text.slice(typeName.length + 1);
}

/** The same, for a type whose keys are row numbers. */
export function numberOfId(typeName: string, id: string): number {
  const key = keyOfId(typeName, id);
  return /^\d{1,15}$/.test(key) ? Number(key) : refuse('NOT_FOUND', `No ${typeName} has that id.`, { field: 'id' });
}
