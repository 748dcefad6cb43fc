import type { ReactNode } from 'react';
import {
  PlanAssignDocument,
  type PlanAssignMutationVariables,
  UsersDocument,
  type UsersQuery,
} from '../../generated/graphql.ts';
import { Checkbox, Field, Select } from '../../kit/fields.tsx';
import { type Entered, Form } from '../../kit/form.tsx';
import { Badge } from '../../kit/notice.tsx';
import { useUrlQuery } from '../address-bar.ts';
import { counted, date } from '../format.ts';
import { Dialog } from '../parts/dialog.tsx';
import { Lookup, LookupField } from '../parts/filters.tsx';
import { Page, Section } from '../parts/page.tsx';
import { Pager, Table } from '../parts/table.tsx';
import { Status } from '../parts/values.tsx';

type User = NonNullable<UsersQuery['users']>['nodes'][number];

function AssignPlan({ user, plans }: { user: User } & Pick<UsersQuery, 'plans'>): ReactNode {
  const levels = { ...Object.fromEntries((plans ?? []).map(({ level, name }) => [level, name])), '': 'No plan' };
  function assignment(entered: Entered): PlanAssignMutationVariables {
    const lastDay = entered.optional('expiresAt');
    return {
      input: {
        userId: user.id,
        level: Number(entered.text('level')) || null,
        expiresAt: lastDay && new Date(`${lastDay}T23:59:59`).toISOString(),
        renewsItself: entered.has('renewsItself'),
      },
    };
  }
  return (
    <Dialog opener="Change plan" title={`The plan of ${user.email}`}>
      {(close) => (
        <Form mutation={PlanAssignDocument} variables={assignment} onDone={close} submit="Assign plan">
          <Select name="level" label="Plan" options={levels} defaultValue={user.subscription?.plan.level ?? ''} />
          <Field
            name="expiresAt"
            label="Last day"
            type="date"
            max="9999-12-30"
            hint="Leave it empty for a year from now."
          />
          <Checkbox
            name="renewsItself"
            label="Renew it automatically"
            defaultChecked={user.subscription?.renewsItself}
          />
        </Form>
      )}
    </Dialog>
  );
}

export default function Users(): ReactNode {
  const url = useUrlQuery();
  return (
    <Page
      title="Users and plans"
      lede="A plan lets a user's keys search breaches."
      query={UsersDocument}
      variables={{ search: url.get('search'), after: url.get('after') }}
      controls={
        <Lookup submit="Search">
          <LookupField name="search" label="Start of an email, or @username" type="search" />
        </Lookup>
      }
    >
      {({ users, plans }) =>
        users && (
          <Section title={counted(users.totalCount, 'user')}>
            <Table
              rows={users.nodes}
              empty="No user matches that search."
              columns={{
                User: ({ email, isAdmin, isEmailVerified, username }) => (
                  <>
                    <span className="name">{email}</span> {isAdmin && <Badge>Administrator</Badge>}{' '}
                    {!isEmailVerified && <Status of="UNVERIFIED" />}
                    <span className="detail">{username}</span>
                  </>
                ),
                Joined: ({ createdAt }) => date(createdAt),
                Plan: ({ subscription }) =>
                  subscription && (
                    <>
                      {subscription.plan.name} {!subscription.isActive && <Status of="LAPSED" />}
                    </>
                  ),
                Until: ({ subscription }) => subscription && date(subscription.expiresAt),
              }}
              actions={(user) => <AssignPlan user={user} plans={plans} />}
            />
            <Pager of={users} />
          </Section>
        )
      }
    </Page>
  );
}
