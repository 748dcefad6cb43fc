import { importClientsFile } from '../feeds/oauth-clients.ts';
import type { Commands } from './commands.ts';

export function addOAuthCommands(commands: Commands): void {
  commands
    .group('import')
    .command('oauth-clients <file>')
    .description('Existing OAuth clients, legacy ones too, as JSON or CSV')
    .addHelpText(
      'after',
      "\nFields: clientId, name, owner (a user's email), redirectUris, scopes (none for a legacy client),\n" +
        'secrets or secretHashes, type (confidential or public), status (approved by default), websiteUrl, purpose.',
    )
    .action((file: string) => commands.importFile(file, (domain, input) => importClientsFile(domain.oauth, input)));
}
