import { operator } from '../../domain/caller.ts';
import { allowAuthorization } from '../../domain/oauth/consent.ts';
import { importClients } from '../../domain/oauth/import-clients.ts';
import { grantTokens } from '../../domain/oauth/tokens.ts';
import { randomSecret } from '../../domain/secrets.ts';
import { DEMO_EMAIL, type Stage } from './stage.ts';
import { signedInVisitor } from './visitor.ts';

export async function stageOAuth({ domain, announce }: Stage): Promise<void> {
  const { oauth, settings } = domain;
  const secret = randomSecret('hgcs_');
  // The console's first page stands in for the app's own: the code shows in the address bar.
  const redirectUri = `${settings.publicUrl}/`;
  const clients = [
    {
      clientId: 'meeting-notes',
      name: 'Meeting Notes',
      purpose: 'Opens a page of notes for each booking.',
      websiteUrl: 'https://notes.example',
      redirectUris: [redirectUri],
      scopes: ['PROFILE_READ', 'BOOKING_READ', 'EVENT_TYPE_READ'],
      secrets: [secret],
    },
    {
      clientId: 'team-rota',
      name: 'Team Rota',
      purpose: "Plans on-call shifts around each member's time off.",
      websiteUrl: 'https://rota.example',
      redirectUris: ['https://rota.example/oauth/callback', 'example.rota:/callback'],
      scopes: ['PROFILE_READ', 'TEAM_SCHEDULE_READ', 'TEAM_SCHEDULE_WRITE'],
      type: 'PUBLIC',
      status: 'PENDING',
    },
    {
      clientId: 'embed-example',
      name: 'Embed example',
      purpose: 'The page in web/embed/example, as Vite serves it.',
      redirectUris: ['http://localhost:5173/'],
      scopes: ['PROFILE_READ'],
      type: 'PUBLIC',
    },
  ];
  const entries = clients.map((client) => ({ place: client.name, value: { ...client, owner: DEMO_EMAIL } }));
  await importClients(oauth, operator, entries);

  const request = `client_id=meeting-notes&redirect_uri=${redirectUri}&scope=PROFILE_READ,BOOKING_READ`;
  const { redirectTo } = await allowAuthorization(oauth, await signedInVisitor(domain), request);
  await grantTokens(oauth, {
    grant_type: 'authorization_code',
    code: new URL(redirectTo).searchParams.get('code'),
    redirect_uri: redirectUri,
    client_id: 'meeting-notes',
    client_secret: secret,
  });
  announce('OAuth', `${settings.publicUrl}/auth/oauth2/authorize?${request}`);
  announce('Its secret', secret);
}
