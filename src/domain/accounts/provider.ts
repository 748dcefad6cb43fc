import type { DomainSettings } from '../environment.ts';

export const START_PATH = '/auth/oidc/start';
export const CALLBACK_PATH = '/auth/oidc/callback';

/** The outside OpenID Connect provider. */
export interface Provider {
  readonly name: string;
  readonly issuer: URL;
  readonly clientId: string;
  readonly clientSecret: string | undefined;
  readonly startUrl: string;
  readonly callbackUrl: string;
}

export function providerOf({
  publicUrl,
  oidcIssuer,
  oidcClientId,
  oidcClientSecret,
  oidcName,
}: DomainSettings): Provider | undefined {
  if (oidcIssuer === undefined || oidcClientId === undefined) return undefined;
  const issuer = new URL(oidcIssuer);
  return {
    name: oidcName ?? issuer.hostname,
    issuer,
    clientId: oidcClientId,
    clientSecret: oidcClientSecret,
    startUrl: publicUrl + START_PATH,
    callbackUrl: publicUrl + CALLBACK_PATH,
  };
}
