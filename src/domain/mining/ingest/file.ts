import { createHash } from 'node:crypto';
import type { Caller } from '../../caller.ts';
import { DomainError, refuse } from '../../errors.ts';
import { ImportReport } from '../../import-report.ts';
import { digestOf } from '../../secrets.ts';
import { KEPT_DAYS } from '../buckets.ts';
import { requireOwnData } from '../reads.ts';
import type { Mining } from '../service.ts';
import { EventBatch } from './batch.ts';
import { commitBatch, finishJournal } from './journal.ts';
import { Landmarks } from './landmarks.ts';
import { requireFeed } from './post.ts';

const LINES_HASHED_AT_ONCE = 500;

/**
 * Reads one file. Each batch is stored with a checkpoint: the hash of all events up to its end. A file that is read
 * again arrives at the same checkpoints, and drops what it has gathered at each, so it never needs to be rewound.
 */
class FileImport {
  readonly report = new ImportReport();
  events = 0;
  expired = 0;
  readonly #mining: Mining;
  readonly #hash = createHash('sha256');
  #unhashed: string[] = [];
  #head = '';
  /** The digests that files with the same first event had, by the number of events. */
  readonly #digests = new Map<number, Set<string>>();
  /** For each place where such a file's batch began, where the longest ended. */
  readonly #ends = new Map<number, number>();
  readonly #landmarks = new Landmarks();
  #batch: EventBatch;
  #start = 0;

  constructor(mining: Mining) {
    this.#mining = mining;
    this.#batch = new EventBatch(mining);
  }

  async begin(firstEvent: string): Promise<void> {
    this.#head = digestOf(firstEvent);
    const known = await this.#mining.store.db
      .selectFrom('mining_checkpoints')
      .selectAll()
      .where('head', '=', this.#head)
      .execute();
    for (const { digest, from_event, to_event } of known) {
      this.#digests.set(to_event, (this.#digests.get(to_event) ?? new Set<string>()).add(digest));
      this.#ends.set(from_event, Math.max(to_event, this.#ends.get(from_event) ?? 0));
    }
  }

  /** Returns whether it is time to commit. */
  add(text: string, line: number): boolean {
    if (this.#batch.addLine(text, line) === 'share') this.#landmarks.note(text);
    this.events++;
    if (this.#unhashed.push(text) === LINES_HASHED_AT_ONCE) this.#feedHash();
    if (this.#digests.get(this.events)?.has(this.#digest())) {
      this.report.unchanged += this.#batch.events;
      this.#startBatch();
    }
    return this.#batch.isFull && this.events >= (this.#ends.get(this.#start) ?? 0);
  }

  async commit(): Promise<void> {
    const { events, expired } = this.#batch;
    if (events === 0) return;
    const checkpoint = { digest: this.#digest(), head: this.#head, from_event: this.#start, to_event: this.events };
    const counts = await commitBatch(this.#mining, this.#batch, async (tx) => {
      // Another import of the same file may have come first.
      const isNew = await tx.db
        .insertInto('mining_checkpoints')
        .values(checkpoint)
        .onConflict((conflict) => conflict.doNothing())
        .returning('digest')
        .executeTakeFirst();
      if (isNew) await this.#landmarks.claim(this.#mining.store, tx);
      return isNew !== undefined;
    });
    if (counts) {
      this.#batch.addTo(this.report, counts);
      this.expired += expired;
    } else {
      this.report.unchanged += events;
    }
    this.#startBatch();
  }

  #startBatch(): void {
    this.#batch = new EventBatch(this.#mining, this.#batch);
    this.#start = this.events;
    this.#landmarks.startBatch();
  }

  #feedHash(): void {
    if (this.#unhashed.length > 0) this.#hash.update(this.#unhashed.join('\n')).update('\n');
    this.#unhashed = [];
  }

  #digest(): string {
    this.#feedHash();
    return this.#hash.copy().digest('hex');
  }
}

/**
 * Imports the events that the file's earlier imports have not. It stops at a bad line and keeps what came before,
 * because a skipped line could not be put right afterwards without changing the part that was consumed.
 */
export async function importEvents(
  mining: Mining,
  caller: Caller,
  pieces: AsyncIterable<{ readonly firstNumber: number; readonly lines: readonly string[] }>,
): Promise<ImportReport> {
  requireFeed(caller);
  requireOwnData(mining);
  await finishJournal(mining);
  const file = new FileImport(mining);
  /** A line that is not JSON. If it is the last, the file is still being written. */
  let broken: DomainError | undefined;

  const stop = async ({ message, details }: DomainError): Promise<never> => {
    await file.commit();
    const outcome =
      file.events === 0
        ? 'Nothing was changed.'
        : 'The events before it are stored: correct it and import the file again.';
    return refuse('INVALID_INPUT', `${message} ${outcome}`, details);
  };

  for await (const { firstNumber, lines } of pieces) {
    for (let index = 0; index < lines.length; index++) {
      const text = (lines[index] as string).trim();
      if (text === '') continue;
      if (broken) await stop(broken);
      if (file.events === 0) await file.begin(text);
      let isDue = false;
      try {
        isDue = file.add(text, firstNumber + index);
      } catch (error) {
        if (!(error instanceof DomainError)) throw error;
        const mayBeUnfinished = !error.details.field && file.events > 0 && text.startsWith('{') && !text.endsWith('}');
        if (!mayBeUnfinished) await stop(error);
        broken = error;
      }
      if (isDue) await file.commit();
    }
  }
  if (file.events === 0) refuse('INVALID_INPUT', 'The file has no events. Nothing was changed.');
  await file.commit();

  const { report } = file;
  if (file.expired > 0)
    report.notes.push(
      `${file.expired.toLocaleString('en')} shares and hashrates were left out: they are older than the ${KEPT_DAYS} days that are kept.`,
    );
  if (broken) report.notes.push('The last line is unfinished. It will be read when the file has grown.');
  return report;
}
