import type { FeedStatus } from '../domain/feed-status/outcomes.ts';
import { builder } from './builder.ts';
import { idField } from './global-id.ts';

export const FeedType = builder.objectRef<FeedStatus>('Feed').implement({
  description: 'A source of outside data: a `sync` command, or the posts of mining events.',
  fields: (t) => ({
    id: idField(t, 'Feed', (feed) => feed.name),
    name: t.exposeString('name', { description: 'Such as `sync breaches`.' }),
    lastSuccessAt: t.expose('lastSuccessAt', {
      description: 'When it last delivered everything. Null if it never has.',
      type: 'DateTime',
      nullable: true,
    }),
    lastErrorAt: t.expose('lastErrorAt', {
      description: 'When it last failed. Null if it never has.',
      type: 'DateTime',
      nullable: true,
    }),
    lastError: t.exposeString('lastError', { description: 'Why it last failed.', nullable: true }),
  }),
});
