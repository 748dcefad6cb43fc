import { LatestBreachDocument } from '../generated/graphql.ts';
import { createClient } from '../kit/client.ts';
import { mount } from '../kit/mount.tsx';
import { Panel } from '../kit/panel.tsx';
import { Query } from '../kit/query.tsx';

mount(
  createClient(),
  <Panel title="The latest breach">
    <Query query={LatestBreachDocument} variables={{}}>
      {({ latestBreach }) => latestBreach?.title}
    </Query>
  </Panel>,
);
