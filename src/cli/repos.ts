import { importRepoFile, type RepoFileOptions } from '../feeds/repos.ts';
import type { Commands } from './commands.ts';

export function addRepoCommands(commands: Commands): void {
  commands
    .group('import')
    .command('repos <file>')
    .description("Repositories, as CSV or as the JSON of GitHub's API, of gh or of /api/v1/repos")
    .option('--public', 'accept output of `gh` that does not say which repositories are private')
    .action((file: string, options: RepoFileOptions) =>
      commands.importFile(file, (domain, input) => importRepoFile(domain.repos, input, options)),
    );
}
