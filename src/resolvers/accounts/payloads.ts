import type { User } from '../../domain/accounts/users.ts';
import { ViewerType } from '../../schema/accounts.ts';
import { payloadType } from '../../schema/payload.ts';

export const ViewerPayload = payloadType<{ user: User }>(
  'ViewerPayload',
  'The result of a change to one’s account.',
  (t) => ({
    user: t.expose('user', { description: 'The account as it now is.', type: ViewerType, nullable: true }),
  }),
);
