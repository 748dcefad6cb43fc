import type { Command } from 'commander';
import { type Domain, openDomain } from '../domain/domain.ts';
import { messageOf } from '../domain/errors.ts';
import { tracked } from '../domain/feed-status/outcomes.ts';
import type { ImportReport } from '../domain/import-report.ts';
import { repeat } from '../domain/jobs.ts';
import type { Progress } from '../domain/progress.ts';
import { type Input, openInput } from '../feeds/input.ts';
import { readSettings, type Settings } from '../server/settings.ts';
import { withProgress } from './progress.ts';
import type { Terminal } from './terminal.ts';

const GROUPS = {
  import: 'Load a file. It may be gzipped, or - for standard input',
  sync: 'Mirror an outside system',
} as const;

/** What every `sync` command takes. */
export interface SyncOptions {
  readonly from: string;
  readonly follow?: boolean;
}

function describeReport({ added, changed, unchanged, skipped, firstSkips, notes }: ImportReport): string[] {
  const counts = Object.entries({ added, changed, unchanged, skipped });
  const unshown = skipped - firstSkips.length;
  return [
    counts.map(([name, count]) => `${count.toLocaleString('en')} ${name}`).join(', '),
    ...firstSkips.map(({ place, reason }) => `  ${place}: ${reason}`),
    ...(unshown > 0 ? [`  and ${unshown.toLocaleString('en')} more`] : []),
    ...notes,
  ];
}

/** What each service's commands are built from. */
export class Commands {
  readonly program: Command;
  readonly terminal: Terminal;

  constructor(program: Command, terminal: Terminal) {
    this.program = program;
    this.terminal = terminal;
  }

  /** A word such as `import`, under which several services add their commands. */
  group(name: keyof typeof GROUPS): Command {
    const existing = this.program.commands.find((command) => command.name() === name);
    return existing ?? this.program.command(name).description(GROUPS[name]);
  }

  print(...lines: string[]): void {
    this.terminal.stdout.write(`${lines.join('\n')}\n`);
  }

  /** Opens the services for the length of `work`. */
  async withDomain<Result>(
    work: (domain: Domain, settings: Settings) => Promise<Result>,
    settings = readSettings(this.terminal.env),
  ): Promise<Result> {
    const domain = await openDomain(settings, this.terminal.clock);
    try {
      return await work(domain, settings);
    } finally {
      await domain.storage.close();
    }
  }

  /** Runs an import with a progress bar, and prints its report. */
  async report(work: (domain: Domain, progress: Progress) => Promise<ImportReport>): Promise<void> {
    const report = await this.withDomain((domain) =>
      withProgress(this.terminal.stderr, (progress) => work(domain, progress)),
    );
    this.print(...describeReport(report));
  }

  /** The same, for an import of one file. */
  importFile(
    path: string,
    work: (domain: Domain, input: Input, progress: Progress) => Promise<ImportReport>,
  ): Promise<void> {
    return this.report(async (domain, progress) =>
      work(domain, await openInput(path, this.terminal.stdin, progress), progress),
    );
  }

  /** Adds `sync NAME` with the options that every sync has. Give it an action that calls `sync`. */
  syncCommand(name: string, source: string): Command {
    return this.group('sync')
      .command(name)
      .requiredOption('--from <url>', source)
      .option('--follow', 'keep running, and look for changes again and again');
  }

  /**
   * Runs `pass` once, or with `follow` until interrupted, and records each outcome under the feed's name.
   * A pass that did not get everything must throw.
   */
  sync(
    { feed, follow, everyMs }: { feed: string; follow?: boolean | undefined; everyMs: number },
    pass: (domain: Domain, progress: Progress, signal: AbortSignal) => Promise<ImportReport>,
  ): Promise<void> {
    const { stderr } = this.terminal;
    const signal = this.terminal.stopSignal();
    return this.withDomain(async (domain) => {
      const run = async (): Promise<void> => {
        const report = await tracked(
          domain.feeds,
          feed,
          () => withProgress(stderr, (bar) => pass(domain, bar, signal)),
          signal,
        );
        if (!follow || report.added + report.changed + report.skipped > 0) this.print(...describeReport(report));
      };
      if (!follow) return run();
      await repeat({ name: feed, everyMs, run }, signal, (_, error) => stderr.write(`hexgate: ${messageOf(error)}\n`));
    });
  }
}
