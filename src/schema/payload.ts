import type { FieldMap, ObjectRef } from '@pothos/core';
import { DomainError, type ErrorCode } from '../domain/errors.ts';
import { builder, type Types } from './builder.ts';

/** The refusals that a person can put right in a form. The others stay GraphQL errors. */
const USER_ERROR_CODES = {
  INVALID_INPUT: { description: 'A value is wrong.' },
  NOT_FOUND: { description: 'What the mutation refers to is not there.' },
  CONFLICT: { description: 'Something that exists is in the way.' },
} satisfies Partial<Record<ErrorCode, object>>;

type UserErrorCode = keyof typeof USER_ERROR_CODES;

function isUserErrorCode(code: ErrorCode): code is UserErrorCode {
  return code in USER_ERROR_CODES;
}

const UserErrorCodeType = builder.enumType('UserErrorCode', {
  description: 'The refusals that a user can put right. Any other is a GraphQL error.',
  values: USER_ERROR_CODES,
});

/** Not the `DomainError` itself: GraphQL would take an `Error` value for a failure of the field. */
interface UserError {
  readonly code: UserErrorCode;
  readonly message: string;
  readonly field: string | undefined;
}

const UserErrorType = builder.objectRef<UserError>('UserError').implement({
  description: 'Why a mutation changed nothing, in words to show to the user.',
  fields: (t) => ({
    code: t.expose('code', { description: 'The kind of refusal.', type: UserErrorCodeType }),
    message: t.exposeString('message', { description: 'What is wrong.' }),
    field: t.exposeString('field', { description: 'The input at fault, if it is a single one.', nullable: true }),
  }),
});

export type Payload<Result> = Partial<Result> & { readonly userErrors: readonly UserError[] };

/** The type that a mutation returns: `fields`, all nullable, beside `userErrors`. */
export function payloadType<Result extends object>(
  name: string,
  description: string,
  fields: (t: PothosSchemaTypes.ObjectFieldBuilder<Types, Payload<Result>>) => FieldMap,
): ObjectRef<Types, Payload<Result>> {
  return builder.objectRef<Payload<Result>>(name).implement({
    description,
    fields: (t) => ({
      ...fields(t),
      userErrors: t.field({
        description: 'Empty if the mutation succeeded.',
        type: [UserErrorType],
        extensions: { size: 1 },
        resolve: (payload) => payload.userErrors,
      }),
    }),
  });
}

/** Runs a mutation's work, and turns a refusal that the user can put right into `userErrors`. */
export async function attempt<Result extends object>(work: () => Promise<Result>): Promise<Payload<Result>> {
  try {
    return { ...(await work()), userErrors: [] };
  } catch (error) {
    if (!(error instanceof DomainError && isUserErrorCode(error.code))) throw error;
    return {
      ...({} as Partial<Result>),
      userErrors: [{ code: error.code, message: error.message, field: error.details.field }],
    };
  }
}
