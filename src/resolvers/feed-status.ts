import { listFeeds } from '../domain/feed-status/outcomes.ts';
import { builder } from '../schema/builder.ts';
import { FeedType } from '../schema/feed-status.ts';

builder.queryField('feeds', (t) =>
  t.field({
    description: 'Every feed that has run, by name. For administrators.',
    type: [FeedType],
    nullable: true,
    extensions: { size: 10 },
    resolve: (_, __, { domain, caller }) => listFeeds(domain.feeds, caller),
  }),
);
