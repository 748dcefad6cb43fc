import type { ObjectRef } from '@pothos/core';
import type { Page } from '../domain/page.ts';
import { builder, type Types } from './builder.ts';
import { shared } from './marks.ts';

const PageInfoType = builder.objectRef<Page<unknown>>('PageInfo').implement({
  description: 'Where a page stands in its list.',
  fields: (t) => ({
    hasNextPage: t.exposeBoolean('hasNextPage', { description: 'Whether more items follow this page.' }),
    endCursor: t.exposeString('endCursor', {
      description: 'Pass this as `after` to get the next page. Null for an empty page.',
      nullable: true,
    }),
  }),
});

export type ConnectionRef<Item> = ObjectRef<Types, Page<Item>>;

/** The type of a page of `itemType`. The field that returns it answers for what the page reads. */
export function connectionOf<Item>(itemType: ObjectRef<Types, Item>): ConnectionRef<Item> {
  return builder.objectRef<Page<Item>>(`${itemType.name}Connection`).implement({
    description: `A page of a list of \`${itemType.name}\`.`,
    fields: (t) => ({
      nodes: t.field({
        description: 'The items on this page.',
        type: [itemType],
        // The field that returns the page has already counted its size.
        extensions: { ...shared(), size: 1 },
        resolve: (page) => page.items,
      }),
      pageInfo: t.field({
        description: 'How to get the next page.',
        type: PageInfoType,
        extensions: shared(),
        resolve: (page) => page,
      }),
      totalCount: t.int({
        description: 'The number of items on all pages.',
        extensions: shared(),
        resolve: (page) => page.total(),
      }),
    }),
  });
}
