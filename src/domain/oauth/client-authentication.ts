import { DomainError } from '../errors.ts';
import { type Client, readClient } from './client.ts';
import { holdsSecret } from './client-secrets.ts';
import type { OAuth } from './service.ts';

type TokenErrorName = 'invalid_request' | 'invalid_grant' | 'invalid_client' | 'unauthorized_client';

/** RFC 6749, section 5.2. The message is the `error_description`. */
export class TokenError extends DomainError {
  readonly error: TokenErrorName;

  constructor(error: TokenErrorName, description: string) {
    super(error.endsWith('_client') ? 'UNAUTHENTICATED' : 'INVALID_INPUT', description);
    this.error = error;
  }
}

/** The parameters of a request from a client. An empty one counts as absent. */
export type ClientRequest<Name extends string = never> = {
  readonly [Key in Name | 'client_id' | 'client_secret']?: string | null | undefined;
};

export function required<Name extends string>(request: ClientRequest<Name>, name: Name | 'client_id'): string {
  const value = request[name];
  if (value) return value;
  throw new TokenError('invalid_request', `${name} is required`);
}

/** A public client only names itself. */
export async function authenticateClient(oauth: OAuth, request: ClientRequest): Promise<Client> {
  const client = await readClient(oauth.store.db, required(request, 'client_id'));
  if (!client) throw new TokenError('invalid_client', 'client_not_found');
  if (client.type === 'PUBLIC' || (await holdsSecret(oauth, client, request.client_secret ?? ''))) return client;
  throw new TokenError('invalid_client', 'invalid_client_credentials');
}
