import { clearBookingLimits, readBookingLimits, readMe, updateBookingLimits, updateMe } from '../../domain/oauth/me.ts';
import { ProfileInput } from '../../schema/accounts.ts';
import { builder } from '../../schema/builder.ts';
import { BookingLimitsType, MeType } from '../../schema/oauth.ts';
import { attempt, payloadType } from '../../schema/payload.ts';

const BookingLimitsInput = builder.inputType('BookingLimitsInput', {
  description: 'Changes to booking limits, each from 1 to 1,000,000. Null clears one; what is left out stays.',
  fields: (t) => ({
    perDay: t.int({ description: 'Bookings a day.' }),
    perWeek: t.int({ description: 'Bookings a week.' }),
    perMonth: t.int({ description: 'Bookings a month.' }),
    perYear: t.int({ description: 'Bookings a year.' }),
  }),
});

const MePayload = payloadType<object>('MePayload', 'A change that an app made for its user.', (t) => ({
  me: t.field({
    description: 'The user as they now are. Selecting it takes `PROFILE_READ`.',
    type: MeType,
    nullable: true,
    resolve: ({ userErrors }, _, { domain, caller }) => (userErrors.length > 0 ? null : readMe(domain.oauth, caller)),
  }),
}));

builder.objectField(MeType, 'bookingLimits', (t) =>
  t.field({
    description: 'The most bookings that the user takes.',
    type: BookingLimitsType,
    resolve: (_, __, { domain, caller }) => readBookingLimits(domain.oauth, caller),
  }),
);

builder.queryField('me', (t) =>
  t.field({
    description: 'The user of the OAuth access token, as `GET /v2/me`. It takes `PROFILE_READ`.',
    type: MeType,
    nullable: true,
    resolve: (_, __, { domain, caller }) => readMe(domain.oauth, caller),
  }),
);

builder.mutationFields((t) => ({
  meUpdate: t.field({
    description: "Changes the profile of the access token's user. It takes `PROFILE_WRITE`.",
    type: MePayload,
    args: { input: t.arg({ description: 'The changes.', type: ProfileInput, required: true }) },
    resolve: (_, { input }, { domain, caller }) => attempt(() => updateMe(domain.oauth, caller, input)),
  }),
  bookingLimitsUpdate: t.field({
    description: "Changes the booking limits of the access token's user. It takes `PROFILE_WRITE`.",
    type: MePayload,
    args: { input: t.arg({ description: 'The changes.', type: BookingLimitsInput, required: true }) },
    resolve: (_, { input }, { domain, caller }) => attempt(() => updateBookingLimits(domain.oauth, caller, input)),
  }),
  bookingLimitsClear: t.field({
    description: "Removes all booking limits of the access token's user. It takes `PROFILE_WRITE`.",
    type: MePayload,
    resolve: (_, __, { domain, caller }) => attempt(() => clearBookingLimits(domain.oauth, caller)),
  }),
}));
