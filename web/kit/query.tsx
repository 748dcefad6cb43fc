import { type ReactNode, useEffect, useState } from 'react';
import { type TypedDocumentNode, type UseQueryResponse, useQuery } from 'urql';
import { Button } from './button.tsx';
import { explain, isUnanswered, mutations, type Variables } from './client.ts';
import { Notice } from './notice.tsx';

export interface QueryProps<Data, Vars extends Variables> {
  query: TypedDocumentNode<Data, Vars>;
  variables: NoInfer<Vars>;
  children(data: Data): ReactNode;
}

/** Runs a query, and again after each mutation. If a repeat fails, the last data stays beside the error. */
export function useFreshQuery<Data, Vars extends Variables>(
  query: TypedDocumentNode<Data, Vars>,
  variables: NoInfer<Vars>,
  pause = false,
): UseQueryResponse<Data> {
  const [state, reload] = useQuery<Data, Variables>({ query, variables, pause });
  const [last, setLast] = useState(state);
  const isAnswered = state.data !== undefined && !isUnanswered(state.error);
  if (isAnswered && state.data !== last.data) setLast(state);
  useEffect(() => {
    if (pause) return undefined;
    const onChange = (): void => reload({ requestPolicy: 'network-only' });
    mutations.addEventListener('change', onChange);
    return () => mutations.removeEventListener('change', onChange);
  }, [reload, pause]);
  const isRepeat = state.operation?.key === last.operation?.key;
  return [isRepeat && !isAnswered ? { ...state, data: last.data ?? state.data } : state, reload];
}

export function Query<Data, Vars extends Variables>({ query, variables, children }: QueryProps<Data, Vars>): ReactNode {
  return <Result of={useFreshQuery(query, variables)}>{children}</Result>;
}

interface ResultProps<Data> {
  of: UseQueryResponse<Data>;
  children(data: Data): ReactNode;
}

/**
 * A query's loading state, error and data. A field that failed shows its error above the rest of the data.
 * One that an upstream cannot supply is no failure, and gets a note below.
 */
export function Result<Data>({ of: [{ data, error }, reload], children }: ResultProps<Data>): ReactNode {
  if (!data && !error) return <Loading />;
  const { failed, unsupported } = Object.groupBy(error?.graphQLErrors ?? [], ({ extensions }) =>
    extensions.code === 'UNSUPPORTED' ? 'unsupported' : 'failed',
  );
  return (
    <>
      {(failed || error?.networkError) && (
        <Notice tone="bad">
          {explain(failed)}{' '}
          <Button look="link" onClick={() => reload()}>
            Try again
          </Button>
        </Notice>
      )}
      {data && children(data)}
      {unsupported && <Notice>{explain(unsupported)}</Notice>}
    </>
  );
}

export function Loading(): ReactNode {
  return <div className="loading" role="progressbar" aria-label="Loading" />;
}
