import { type TypedDocumentNode, useMutation } from 'urql';
import { explain, type Variables } from './client.ts';

export interface UserError {
  readonly field?: string | null;
  readonly message: string;
}

/** The kit's mutations alias their one root field to `payload`. */
export interface Mutated {
  readonly payload: { readonly userErrors: readonly UserError[] } | null;
}

export type Payload<Data extends Mutated> = NonNullable<Data['payload']>;

export interface ActionProps<Data extends Mutated, Vars extends Variables> {
  mutation: TypedDocumentNode<Data, Vars>;
  /** A question to answer first, for what cannot be undone. */
  confirm?: string;
  /** Called only if the mutation had no errors. */
  onDone?(payload: Payload<Data>): void;
}

interface Action<Vars> {
  /** Resolves to whether it succeeded. */
  run(variables: Vars): Promise<boolean>;
  readonly busy: boolean;
  readonly succeeded: boolean;
  readonly errors: readonly UserError[];
}

/** A mutation whose `userErrors` and whose failures come as one list. */
export function useAction<Data extends Mutated, Vars extends Variables>({
  mutation,
  confirm,
  onDone,
}: ActionProps<Data, Vars>): Action<Vars> {
  const [{ data, error, fetching }, execute] = useMutation<Data, Variables>(mutation);
  const errors = error ? [{ message: explain(error.graphQLErrors) }] : (data?.payload?.userErrors ?? []);
  return {
    async run(variables) {
      if (confirm && !window.confirm(confirm)) return false;
      const payload = (await execute(variables)).data?.payload;
      if (!payload || payload.userErrors.length > 0) return false;
      onDone?.(payload);
      return true;
    },
    busy: fetching,
    succeeded: !fetching && data !== undefined && errors.length === 0,
    errors: fetching ? [] : errors,
  };
}
