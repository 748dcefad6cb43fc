import { refuse } from '../../errors.ts';
import { digestOf } from '../../secrets.ts';
import type { MiningStore, MiningTransaction } from '../tables.ts';

const OPENING_SHARES = 50;

/**
 * Tells an edited copy of an imported file from a new file. One equal line proves nothing, since a rig may send the
 * same share twice. A landmark is a share together with its place in the file, or with a different share before it,
 * which still holds once lines have been added or removed. A file's opening has many, and each later batch one.
 */
export class Landmarks {
  readonly #seen = new Set<string>();
  #ofBatch: string[] = [];
  #shares = 0;
  #previous = '';

  note(share: string): void {
    const place = this.#shares++;
    if (place < OPENING_SHARES || this.#ofBatch.length === 0) this.#mark(`${place} ${share}`);
    if (place >= OPENING_SHARES) return;
    if (place > 0 && share !== this.#previous) this.#mark(`${this.#previous}\n${share}`);
    this.#previous = share;
  }

  startBatch(): void {
    this.#ofBatch = [];
  }

  /** Stores the batch's landmarks, or refuses the batch if another has had any of them. */
  async claim(store: MiningStore, { db }: MiningTransaction): Promise<void> {
    if (this.#ofBatch.length === 0) return;
    const known = db.selectFrom('mining_landmarks').select('digest').where(store.oneOf('digest', this.#ofBatch));
    if (await known.limit(1).executeTakeFirst()) {
      refuse(
        'CONFLICT',
        'This is an edited or shorter copy of a file that was imported before, so its shares would count twice. ' +
          'Put only the new events in a file of their own.',
      );
    }
    const rows = this.#ofBatch.map((digest) => ({ digest }));
    await db.insertInto('mining_landmarks').values(rows).execute();
  }

  #mark(text: string): void {
    const digest = digestOf(text);
    if (!this.#seen.has(digest)) this.#ofBatch.push(digest);
    this.#seen.add(digest);
  }
}
