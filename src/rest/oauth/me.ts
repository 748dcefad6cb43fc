import { z } from 'zod';
import type { Person } from '../../domain/accounts/person.ts';
import { profileChanges, WEEKDAYS } from '../../domain/accounts/profiles.ts';
import {
  bookingLimits,
  clearBookingLimits,
  readBookingLimits,
  readMe,
  updateBookingLimits,
  updateMe,
} from '../../domain/oauth/me.ts';
import { useEnvelope } from '../failure.ts';
import type { Routes } from '../routes.ts';
import { platformEnvelope, wireFailure } from './platform-envelope.ts';

const documented = { tags: ['Scheduling platform'], security: [{ accessToken: [] }] };

const wireMe = z
  .object({
    id: z.int(),
    username: z.string().nullable(),
    email: z.string(),
    name: z.string().nullable(),
    bio: z.string().nullable(),
    avatarUrl: z.string().nullable(),
    timeZone: z.string(),
    weekStart: z.enum(WEEKDAYS),
    timeFormat: z.literal([12, 24]),
  })
  .partial();

function toWireMe(user: Partial<Person>): z.infer<typeof wireMe> {
  const { id, username, email, name, bio, avatarUrl, timeZone, weekStart, timeFormat } = user;
  return { id, username, email, name, bio, avatarUrl, timeZone, weekStart, timeFormat };
}

function answering<Data extends z.ZodType>(data: Data) {
  return { 200: z.object({ status: z.literal('success'), data }), default: wireFailure };
}

function success<Data>(data: Data): { status: 'success'; data: Data } {
  return { status: 'success', data };
}

/** The body's schema only documents it: the domain checks the token first, and the body after. */
const checkedByDomain = { validatorCompiler: () => (value: unknown) => ({ value }) };

export const meRoutes: Routes = (app, domain) => {
  const { oauth } = domain;
  useEnvelope(app, domain, platformEnvelope);
  // Clients send their JSON content type with every call, also with one that has no body.
  const parseJson = app.getDefaultJsonParser('error', 'error');
  app.addContentTypeParser<string>('application/json', { parseAs: 'string' }, (request, text, done) =>
    text === '' ? done(null) : parseJson(request, text, done),
  );

  app.get(
    '/v2/me',
    { schema: { ...documented, summary: "The user's profile (PROFILE_READ)", response: answering(wireMe) } },
    async (request) => success(toWireMe(await readMe(oauth, await request.identify()))),
  );

  app.patch(
    '/v2/me',
    {
      ...checkedByDomain,
      schema: {
        ...documented,
        summary: 'Change the profile (PROFILE_WRITE)',
        body: profileChanges,
        response: answering(wireMe),
      },
    },
    async (request) => success(toWireMe(await updateMe(oauth, await request.identify(), request.body))),
  );

  app.get(
    '/v2/me/booking-limits',
    {
      schema: {
        ...documented,
        summary: "The user's booking limits (PROFILE_READ)",
        response: answering(bookingLimits),
      },
    },
    async (request) => success(await readBookingLimits(oauth, await request.identify())),
  );

  app.patch(
    '/v2/me/booking-limits',
    {
      ...checkedByDomain,
      schema: {
        ...documented,
        summary: 'Change booking limits (PROFILE_WRITE)',
        body: bookingLimits.partial(),
        response: answering(bookingLimits.partial()),
      },
    },
    async (request) => success(await updateBookingLimits(oauth, await request.identify(), request.body)),
  );

  app.delete(
    '/v2/me/booking-limits',
    {
      schema: {
        ...documented,
        summary: 'Clear all booking limits (PROFILE_WRITE)',
        response: { 204: z.undefined(), default: wireFailure },
      },
    },
    async (request, reply) => {
      await clearBookingLimits(oauth, await request.identify());
      return reply.code(204).send();
    },
  );
};
