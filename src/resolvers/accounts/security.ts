import { deleteAccount } from '../../domain/accounts/deletion.ts';
import { changeEmail, pendingEmail, sendVerification, verifyEmail } from '../../domain/accounts/emails.ts';
import { changePassword, resetPassword, sendPasswordReset } from '../../domain/accounts/recovery.ts';
import { ViewerType } from '../../schema/accounts.ts';
import { builder } from '../../schema/builder.ts';
import { attempt } from '../../schema/payload.ts';
import { attemptEmpty, attemptSession, EmptyPayload, SessionPayload, ViewerPayload } from './payloads.ts';

const PRESENT_PASSWORD = {
  description: 'The present password. An account that has none needs a session from the last 10 minutes.',
};
const NEW_PASSWORD = { description: '8 to 256 characters, and not known from a breach.', required: true } as const;
const TOKEN = { description: 'The `token` of the mailed link.', required: true } as const;

const EmailChangeInput = builder.inputType('EmailChangeInput', {
  description: 'A new address for the account.',
  fields: (t) => ({
    email: t.string({ description: 'The new address.', required: true }),
    password: t.string(PRESENT_PASSWORD),
  }),
});

const PasswordChangeInput = builder.inputType('PasswordChangeInput', {
  description: 'A new password from someone who knows the present one.',
  fields: (t) => ({ currentPassword: t.string(PRESENT_PASSWORD), newPassword: t.string(NEW_PASSWORD) }),
});

const PasswordResetInput = builder.inputType('PasswordResetInput', {
  description: "A new password from someone who reads the account's mail.",
  fields: (t) => ({ token: t.string(TOKEN), password: t.string(NEW_PASSWORD) }),
});

builder.objectField(ViewerType, 'pendingEmail', (t) =>
  t.string({
    description: 'The address that `emailChange` asked for, until it is confirmed or its link expires.',
    nullable: true,
    resolve: (user, _, { domain }) => pendingEmail(domain.accounts, user),
  }),
);

builder.mutationFields((t) => ({
  emailVerificationSend: t.field({
    description: "Mails a link to the signed-in user's address, unless that is verified already.",
    type: ViewerPayload,
    resolve: (_, __, { domain, caller }) =>
      attempt(async () => ({ user: await sendVerification(domain.accounts, caller) })),
  }),
  emailVerify: t.field({
    description: 'Confirms an address. The account that asked for the link must be signed in.',
    type: ViewerPayload,
    args: { token: t.arg.string(TOKEN) },
    resolve: (_, { token }, { domain, caller }) =>
      attempt(async () => ({ user: await verifyEmail(domain.accounts, caller, token) })),
  }),
  emailChange: t.field({
    description: 'Mails a link to a new address, which takes effect with `emailVerify`.',
    type: ViewerPayload,
    args: { input: t.arg({ description: 'The change.', type: EmailChangeInput, required: true }) },
    resolve: (_, { input }, { domain, caller }) =>
      attempt(async () => ({ user: await changeEmail(domain.accounts, caller, input) })),
  }),
  passwordChange: t.field({
    description: 'Changes the password, ends every session and starts a new one.',
    type: SessionPayload,
    args: { input: t.arg({ description: 'The change.', type: PasswordChangeInput, required: true }) },
    resolve: (_, { input }, context) =>
      attemptSession(context, () => changePassword(context.domain.accounts, context.caller, input)),
  }),
  passwordResetSend: t.field({
    description: 'Mails a link that lasts an hour. The answer is the same whether or not the address is registered.',
    type: EmptyPayload,
    args: { email: t.arg.string({ description: "The account's address.", required: true }) },
    resolve: (_, { email }, { domain, caller }) =>
      attemptEmpty(() => sendPasswordReset(domain.accounts, caller, email)),
  }),
  passwordReset: t.field({
    description:
      'Sets the password, ends every session and starts a new one. An unverified account also loses its keys and grants.',
    type: SessionPayload,
    args: { input: t.arg({ description: 'The reset.', type: PasswordResetInput, required: true }) },
    resolve: (_, { input }, context) => attemptSession(context, () => resetPassword(context.domain.accounts, input)),
  }),
  userDelete: t.field({
    description: "Deletes the signed-in user's account, for good.",
    type: EmptyPayload,
    args: { password: t.arg.string(PRESENT_PASSWORD) },
    resolve: (_, { password }, { domain, caller, keepSession }) =>
      attemptEmpty(() => deleteAccount(domain.accounts, caller, password).then(() => keepSession(null))),
  }),
}));
