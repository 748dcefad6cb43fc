import SchemaBuilder from '@pothos/core';
import type { Context } from './context.ts';

interface OwnTypes {
  Context: Context;
  DefaultFieldNullability: false;
  Scalars: {
    /** Milliseconds, like every time in the domain. */
    DateTime: { Input: number; Output: number };
    Decimal: { Input: string; Output: string };
    LocalDate: { Input: string; Output: string };
    SafeInt: { Input: number; Output: number };
  };
}

export type Types = PothosSchemaTypes.ExtendDefaultTypes<OwnTypes>;

export const builder = new SchemaBuilder<OwnTypes>({ defaultFieldNullability: false });

builder.queryType({ description: 'Everything that can be read.' });
builder.mutationType({ description: 'Everything that can be changed.' });
builder.subscriptionType({ description: 'Public changes as they happen, over server-sent events.' });
