import { type AnyVariables, Client, type CombinedError, type Exchange, fetchExchange, mapExchange } from 'urql';

export type Variables = NonNullable<AnyVariables>;

/** Fires `change` after every mutation. There is no cache to keep right: what is on screen is read again. */
export const mutations = new EventTarget();

const announceMutations = mapExchange({
  onResult({ operation, error }) {
    if (operation.kind === 'mutation' && !error?.networkError) mutations.dispatchEvent(new Event('change'));
  },
});

/** The session cookie goes with each request. A page that holds a token instead says so in an exchange. */
export function createClient(...exchanges: Exchange[]): Client {
  return new Client({
    url: '/graphql',
    preferGetMethod: false,
    exchanges: [announceMutations, ...exchanges, fetchExchange],
  });
}

const REFUSALS: readonly unknown[] = ['UNAUTHENTICATED', 'FORBIDDEN'];

/** Whether a whole operation or one of its root fields went unanswered. Its null then says nothing about the data. */
export function isUnanswered(error: CombinedError | undefined): boolean {
  if (!error) return false;
  return (
    error.networkError !== undefined ||
    error.graphQLErrors.some(({ path = [], extensions }) => path.length < 2 && !REFUSALS.includes(extensions.code))
  );
}

/** What to tell the user about an operation's errors. It has none if it got no answer. */
export function explain(errors: CombinedError['graphQLErrors'] = []): string {
  const messages = new Set(errors.map(({ message }) => message));
  return [...messages].join(' ') || 'The server could not be reached. Check your connection and try again.';
}
