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

/** The row number inside an `id` that a caller sent back as the input `field`. */
export function numberOfId(typeName: string, id: string, field = 'id'): number {
  const [, type, key] = /^(\w+):(\d{1,15})$/.exec(Buffer.from(id, 'base64url').toString()) ?? [];
  return type === typeName ? Number(key) : refuse('NOT_FOUND', `No ${typeName} has that id.`, { field });
}
