import { tmpdir, userInfo } from 'node:os';
import { join } from 'node:path';
import { readSettings } from '../../server/settings.ts';
import { withScratchFolder } from '../../storage/scratch.ts';
import type { Commands } from '../commands.ts';
import { serveUntilStopped } from '../serve.ts';
import { stageAccounts } from './accounts.ts';
import { stageBreaches } from './breaches.ts';
import { stageMining } from './mining.ts';
import { stageOAuth } from './oauth.ts';
import { stagePasswords } from './passwords.ts';
import { stageRepos } from './repos.ts';

const STAGES = [stageAccounts, stagePasswords, stageBreaches, stageRepos, stageMining, stageOAuth];

/** Of the operator's settings it takes the port alone, so that sample data can never reach a real store. */
export function runDemo(commands: Commands): Promise<void> {
  const { terminal } = commands;
  return withScratchFolder(join(tmpdir(), `hexgate-demo-${userInfo().username}`), (folder) => {
    const settings = readSettings({
      HEXGATE_PORT: terminal.env.HEXGATE_PORT,
      HEXGATE_DATA: folder,
      HEXGATE_LOG_LEVEL: 'warn',
      HEXGATE_REPOS_PER_MINUTE: '6000',
      HEXGATE_ADDRESS_PER_SECOND: '100',
    });
    return commands.withDomain(async (domain) => {
      const lines: string[] = [];
      const announce = (label: string, value: string): void => void lines.push(`  ${label.padEnd(10)} ${value}`);
      announce('Console', settings.publicUrl);
      announce('GraphiQL', `${settings.publicUrl}/graphql`);
      announce('REST', `${settings.publicUrl}/api/v3/breaches`);
      for (const stage of STAGES) await stage({ domain, announce });
      await serveUntilStopped(domain, settings, terminal, () =>
        commands.print(
          'The Hexgate demo is ready. Its data is invented, and is deleted when you stop it.',
          '',
          ...lines,
        ),
      );
    }, settings);
  });
}
