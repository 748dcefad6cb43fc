import { request } from '../authorize/consent.tsx';
import { AuthorizationDocument } from '../generated/graphql.ts';
import { mount } from '../kit/mount.tsx';
import { Query } from '../kit/query.tsx';
import { preferences, tell } from './host-page.ts';
import { client, finish } from './session.ts';
import { Steps } from './steps.tsx';
import './onboarding.css';

document.documentElement.dataset.theme = preferences.theme === 'dark' ? 'dark' : 'light';

tell({ type: 'ready' });
// The dialog does not hear keys that are pressed in its frame.
addEventListener('keydown', ({ key }) => key === 'Escape' && finish({ type: 'close' }));
addEventListener('pagehide', () => finish({ type: 'close' }));

mount(
  client,
  <main>
    <Query query={AuthorizationDocument} variables={{ request }}>
      {(data) => <Steps {...data} />}
    </Query>
  </main>,
);
