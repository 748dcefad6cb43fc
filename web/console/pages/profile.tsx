import type { ReactNode } from 'react';
import { navigate } from 'wouter/use-browser-location';
import {
  EmailChangeDocument,
  PasswordChangeDocument,
  ProfileDocument,
  type ProfileQuery,
  ProfileUpdateDocument,
  UserDeleteDocument,
  type Weekday,
} from '../../generated/graphql.ts';
import { Field, Select, TextArea } from '../../kit/fields.tsx';
import { Form } from '../../kit/form.tsx';
import { NewPassword } from '../../kit/sign-in.tsx';
import { Page, Section } from '../parts/page.tsx';
import { Unverified } from '../parts/unverified.tsx';

type Viewer = NonNullable<ProfileQuery['viewer']>;

const WEEKDAYS: Record<Weekday, string> = {
  MONDAY: 'Monday',
  TUESDAY: 'Tuesday',
  WEDNESDAY: 'Wednesday',
  THURSDAY: 'Thursday',
  FRIDAY: 'Friday',
  SATURDAY: 'Saturday',
  SUNDAY: 'Sunday',
};

function About({ viewer }: { viewer: Viewer }): ReactNode {
  const zones = Object.fromEntries(
    [viewer.timeZone, 'UTC', ...Intl.supportedValuesOf('timeZone')].map((zone) => [zone, zone]),
  );
  return (
    <Form
      mutation={ProfileUpdateDocument}
      variables={(entered) => ({
        input: {
          name: entered.optional('name'),
          username: entered.optional('username'),
          bio: entered.optional('bio'),
          avatarUrl: entered.optional('avatarUrl'),
          timeZone: entered.text('timeZone'),
          weekStart: entered.text('weekStart') as Weekday,
          timeFormat: Number(entered.text('timeFormat')),
        },
      })}
      submit="Save profile"
      success="Your profile is saved."
    >
      <div className="fields">
        <Field name="name" label="Name" autoComplete="name" defaultValue={viewer.name ?? ''} />
        <Field
          name="username"
          label="Username"
          hint="All that other users see of you."
          defaultValue={viewer.username ?? ''}
        />
        <Field name="avatarUrl" label="Avatar URL" type="url" defaultValue={viewer.avatarUrl ?? ''} />
      </div>
      <TextArea name="bio" label="Bio" defaultValue={viewer.bio ?? ''} />
      <div className="fields">
        <Select name="timeZone" label="Time zone" options={zones} defaultValue={viewer.timeZone} />
        <Select name="weekStart" label="Week starts on" options={WEEKDAYS} defaultValue={viewer.weekStart} />
        <Select
          name="timeFormat"
          label="Clock"
          options={{ 12: '12 hours', 24: '24 hours' }}
          defaultValue={viewer.timeFormat}
        />
      </div>
    </Form>
  );
}

function Security({ viewer }: { viewer: Viewer }): ReactNode {
  const proof = (name: string): ReactNode =>
    viewer.hasPassword && (
      <Field name={name} label="Current password" type="password" autoComplete="current-password" required />
    );
  return (
    <>
      <div className="columns">
        <Section title="Email">
          <Form
            mutation={EmailChangeDocument}
            variables={(entered) => ({ input: { email: entered.text('email'), password: entered.text('password') } })}
            submit="Change email"
            look="plain"
            success="Your email changes once you open the link that was sent to the new address."
            resets
          >
            {proof('password')}
            <Field
              name="email"
              label="New email"
              inputMode="email"
              autoComplete="email"
              hint={`It is ${viewer.email} now.`}
              required
            />
          </Form>
        </Section>
        <Section title="Password">
          <Form
            mutation={PasswordChangeDocument}
            variables={(entered) => ({
              input: { currentPassword: entered.text('currentPassword'), newPassword: entered.text('newPassword') },
            })}
            submit={viewer.hasPassword ? 'Change password' : 'Set a password'}
            look="plain"
            success="Your password is changed."
            resets
          >
            {proof('currentPassword')}
            <NewPassword name="newPassword" />
          </Form>
        </Section>
      </div>
      <Section title="Delete your account">
        <p className="muted">Your keys, domains, clients and authorizations go with it.</p>
        <Form
          mutation={UserDeleteDocument}
          variables={(entered) => ({ password: entered.text('password') })}
          onDone={() => navigate('/')}
          submit="Delete account"
          confirm="Delete your account? This cannot be undone."
          look="danger"
          inline
        >
          {proof('password')}
        </Form>
      </Section>
    </>
  );
}

export default function Profile(): ReactNode {
  return (
    <Page
      title="Profile"
      lede="Apps that you authorize can read this, if you let them."
      query={ProfileDocument}
      variables={{}}
    >
      {({ viewer }) =>
        viewer && (
          <>
            {(viewer.pendingEmail || !viewer.isEmailVerified) && (
              <Unverified email={viewer.pendingEmail ?? viewer.email} />
            )}
            <Section title="About you">
              <About viewer={viewer} />
            </Section>
            <Security viewer={viewer} />
          </>
        )
      }
    </Page>
  );
}
