import { operator } from '../../domain/caller.ts';
import { HOUR } from '../../domain/clock.ts';
import { ImportReport } from '../../domain/import-report.ts';
import { importRepos } from '../../domain/repos/import-repos.ts';
import { submitRepo } from '../../domain/repos/submissions.ts';
import { upvote } from '../../domain/repos/votes.ts';
import type { Stage } from './stage.ts';
import { signedInVisitor } from './visitor.ts';

const OWNERS = ['lantern-labs', 'fernway', 'copper-kettle', 'orbit-arcade', 'pedal-post'];
const LANGUAGES = ['TypeScript', 'Rust', 'Go', 'Python', 'C++', 'Zig', null];
const PROJECTS = Object.entries({
  tidepool: 'A connection pool that shrinks when the load ebbs',
  inkwell: 'A Markdown editor for the terminal',
  'hash-garden': 'Charts of a mining rig, drawn as growing plants',
  quayside: 'A small container registry for home servers',
  moth: 'A log viewer that is drawn to the brightest error',
  'slow-clock': 'Fake timers for tests of scheduling code',
  ledgerline: 'Double-entry bookkeeping in plain text',
  parsnip: 'A parser generator with readable error messages',
  keyring: 'Rotates API keys without a restart',
});

/** A submission must be on a public host. GitHub allows no `_` at the start of an account, so these are nobody's. */
const SUBMISSIONS = [
  { url: '_demo/night-shift', description: 'Runs batch jobs when power is cheapest', language: 'Go' },
  { url: '_demo/paper-trail', description: 'An audit log that can prove its own order', language: 'Rust' },
];

export async function stageRepos({ domain }: Stage): Promise<void> {
  const projects = OWNERS.flatMap((owner) => PROJECTS.map(([name, description]) => ({ owner, name, description })));
  const entries = projects.map(({ owner, name, description }, index) => ({
    place: name,
    value: {
      url: `https://code.example/${owner}/${name}`,
      description,
      language: LANGUAGES[index % LANGUAGES.length],
      stars: (index * 7919 + 311) % 24_000,
      upvote_count: (index * 37 + 12) % 140,
      is_boosted: index === 11,
      submitted_by: owner,
      created_at: domain.clock.now() - (index * 5 + 1) * HOUR,
    },
  }));
  await importRepos(domain.repos, operator, entries, new ImportReport());

  const visitor = await signedInVisitor(domain);
  for (const submission of SUBMISSIONS) {
    const { id } = await submitRepo(domain.repos, visitor, submission);
    await upvote(domain.repos, visitor, id);
  }
}
