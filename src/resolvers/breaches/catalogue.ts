import {
  findBreach,
  latestBreach,
  listBreaches,
  listDataClasses,
  watchCatalogue,
} from '../../domain/breaches/catalogue.ts';
import { pageOfList } from '../../domain/page.ts';
import { BreachConnection, BreachType } from '../../schema/breaches/catalogue.ts';
import { builder } from '../../schema/builder.ts';
import { shared } from '../../schema/marks.ts';
import { paging } from '../paging.ts';
import { follow } from '../subscription.ts';

const readsCatalogue = shared((domain) => domain.breaches.catalogue.changes);

const cataloguePaging = paging({ max: 1000 });

builder.queryFields((t) => ({
  breaches: t.field({
    description: 'The catalogue of breaches, by title.',
    type: BreachConnection,
    nullable: true,
    args: {
      domain: t.arg.string({ description: 'Only breaches of the website on this domain.' }),
      search: t.arg.string({
        description: 'Only those with this text in their title, name or domain, in any letter case.',
      }),
      isSpamList: t.arg.boolean({ description: 'Only spam lists, or only the rest.' }),
      ...cataloguePaging.args(t),
    },
    extensions: { ...readsCatalogue, size: cataloguePaging.size },
    resolve: async (_, args, { domain }) =>
      pageOfList(await listBreaches(domain.breaches, args), cataloguePaging.request(args), (breach) => breach.name),
  }),
  breach: t.field({
    description: 'One breach, or null if none has that name.',
    type: BreachType,
    nullable: true,
    args: { name: t.arg.string({ description: 'Its `name`, in any letter case.', required: true }) },
    extensions: readsCatalogue,
    resolve: (_, { name }, { domain }) => findBreach(domain.breaches, name),
  }),
  latestBreach: t.field({
    description: 'The breach that was added last. Null while the catalogue is empty.',
    type: BreachType,
    nullable: true,
    extensions: readsCatalogue,
    resolve: (_, __, { domain }) => latestBreach(domain.breaches),
  }),
  dataClasses: t.stringList({
    description: 'Every kind of data that some breach exposed, alphabetically.',
    nullable: true,
    extensions: readsCatalogue,
    resolve: (_, __, { domain }) => listDataClasses(domain.breaches),
  }),
}));

builder.subscriptionField('breachAdded', (t) =>
  t.field({
    description: 'Each breach as it enters the catalogue.',
    type: BreachType,
    subscribe: async (_, __, { domain: { breaches } }) =>
      follow(breaches.catalogue.changes, await watchCatalogue(breaches)),
    resolve: (breach) => breach,
  }),
);
