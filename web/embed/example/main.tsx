// A public client in one page. Start the demo with `npm start`, then run `npx vite web/embed/example`.
import { type ReactNode, useState } from 'react';
import { createRoot } from 'react-dom/client';
// In your own project: import { OnboardingEmbed } from 'hexgate/embed';
import { OnboardingEmbed } from '../onboarding-embed.tsx';

const host: string = import.meta.env.VITE_HEXGATE_URL ?? 'http://127.0.0.1:4000';
const clientId: string = import.meta.env.VITE_CLIENT_ID ?? 'embed-example';
const redirectUri = `${location.origin}/`;

function base64url(bytes: Uint8Array): string {
  return btoa(String.fromCharCode(...bytes))
    .replaceAll('+', '-')
    .replaceAll('/', '_')
    .replaceAll('=', '');
}

const state = crypto.randomUUID();
const verifier = base64url(crypto.getRandomValues(new Uint8Array(32)));
const digest = await crypto.subtle.digest('SHA-256', new TextEncoder().encode(verifier));
const authorization = { redirectUri, scope: ['PROFILE_READ'], state, codeChallenge: base64url(new Uint8Array(digest)) };

async function greet(code: string): Promise<string> {
  const exchange = { grant_type: 'authorization_code', client_id: clientId, redirect_uri: redirectUri };
  const body = new URLSearchParams({ ...exchange, code, code_verifier: verifier });
  const tokens = await (await fetch(`${host}/v2/auth/oauth2/token`, { method: 'POST', body })).json();
  if (tokens.error) return tokens.error_description;
  const headers = { authorization: `Bearer ${tokens.access_token}` };
  const { data } = await (await fetch(`${host}/v2/me`, { headers })).json();
  return `Welcome, ${data.name}.`;
}

function Example(): ReactNode {
  const [status, setStatus] = useState('Connect your scheduling account without leaving this page.');
  return (
    <>
      <h1>Another site</h1>
      <p role="status">{status}</p>
      <OnboardingEmbed
        host={host}
        oAuthClientId={clientId}
        authorization={authorization}
        onAuthorizationAllowed={({ code }) => greet(code).then(setStatus)}
        onAuthorizationDenied={() => setStatus('You said no.')}
        onError={({ code, message }) => setStatus(`${code}: ${message}`)}
      />
    </>
  );
}

createRoot(document.getElementById('root') as HTMLElement).render(<Example />);
