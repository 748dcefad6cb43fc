import DOMPurify from 'dompurify';
import type { ReactNode } from 'react';
import { BreachDocument, type BreachQuery } from '../../generated/graphql.ts';
import { usePathValues } from '../address-bar.ts';
import { calendarDay, count, date } from '../format.ts';
import { Absent, Page, Section } from '../parts/page.tsx';
import { Facts, Tags } from '../parts/values.tsx';

/** Emphasis and links to the web are all that a description needs. */
const PROSE = {
  ALLOWED_TAGS: ['a', 'b', 'br', 'em', 'i', 'strong'],
  ALLOWED_ATTR: ['href'],
  ALLOW_ARIA_ATTR: false,
  ALLOW_DATA_ATTR: false,
  ALLOWED_URI_REGEXP: /^https?:\/\//i,
};

function sanitized(html: string): DocumentFragment | string {
  return DOMPurify.sanitize(html, { ...PROSE, RETURN_DOM_FRAGMENT: true }) ?? '';
}

function Incident({ breach }: { breach: NonNullable<BreachQuery['breach']> }): ReactNode {
  const marks = Object.entries({
    Verified: breach.isVerified,
    Unverified: !breach.isVerified,
    Fabricated: breach.isFabricated,
    Sensitive: breach.isSensitive,
    Retired: breach.isRetired,
    'Spam list': breach.isSpamList,
    Malware: breach.isMalware,
    'Stealer log': breach.isStealerLog,
  });
  return (
    <>
      <Facts
        look="stats"
        of={{
          Accounts: count(breach.pwnCount),
          Breached: calendarDay(breach.breachDate),
          Added: date(breach.addedAt),
          Updated: date(breach.modifiedAt),
        }}
      />
      <Section title="What happened">
        <p className="prose" ref={(paragraph) => paragraph?.replaceChildren(sanitized(breach.description))} />
        <Facts
          of={{
            Website: breach.domain,
            'Data exposed': <Tags of={breach.dataClasses} />,
            'Marked as': <Tags of={marks.filter(([, isSet]) => isSet).map(([mark]) => mark)} />,
            'Credited to': breach.attribution,
          }}
        />
      </Section>
    </>
  );
}

export default function Breach(): ReactNode {
  const { name } = usePathValues<'name'>();
  return (
    <Page
      title="Breach"
      titleOf={({ breach }) => breach?.title}
      up={{ href: '/breaches', label: 'Breaches' }}
      query={BreachDocument}
      variables={{ name }}
    >
      {({ breach }) => (breach ? <Incident breach={breach} /> : <Absent>No breach is named “{name}”.</Absent>)}
    </Page>
  );
}
