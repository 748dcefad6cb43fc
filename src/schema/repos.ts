import type { Repo } from '../domain/repos/repo.ts';
import { builder } from './builder.ts';
import { connectionOf } from './connection.ts';
import { idField } from './global-id.ts';

export const RepoSortType = builder.enumType('RepoSort', {
  description: 'The orders of the list of repositories.',
  values: {
    TRENDING: {
      value: 'trending',
      description: 'Boosted ones first. Then ten times the votes count as much as being 12.5 hours newer.',
    },
    NEW: { value: 'new', description: 'The latest submission first.' },
    TOP: { value: 'top', description: 'The most votes first, then the most stars.' },
  } as const,
});

export const RepoType = builder.objectRef<Repo>('Repo').implement({
  description: 'A code repository on the list.',
  fields: (t) => ({
    id: idField(t, 'Repo', (repo) => repo.id),
    url: t.exposeString('url', { description: 'The address of its web page.' }),
    owner: t.exposeString('owner', { description: 'The account that holds it on its host.' }),
    name: t.exposeString('name', { description: 'Its name within the account of `owner`.' }),
    description: t.exposeString('description', {
      description: 'What it is, as plain text.',
      nullable: true,
      extensions: { size: 20 },
    }),
    stars: t.exposeInt('stars', { description: 'Its stars on its host when it was last imported, or else 0.' }),
    language: t.exposeString('language', { description: 'Its main programming language.', nullable: true }),
    upvoteCount: t.exposeInt('upvoteCount', { description: 'The number of votes for it.' }),
    isBoosted: t.exposeBoolean('isBoosted', { description: 'Whether it now stands at the head of `TRENDING`.' }),
    submittedBy: t.exposeString('submittedBy', {
      description: 'The username of who submitted it, here or on the list that it came from.',
      nullable: true,
    }),
    submittedAt: t.expose('submittedAt', { description: 'When it entered the list.', type: 'DateTime' }),
  }),
});

export const RepoConnection = connectionOf(RepoType);
