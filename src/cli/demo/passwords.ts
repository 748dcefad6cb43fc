import { noProgress } from '../../domain/progress.ts';
import { inputOf } from '../../feeds/input.ts';
import { importWordList } from '../../feeds/passwords/word-list.ts';
import type { Stage } from './stage.ts';

/** Most common first. */
const WORDS = [
  '123456',
  'password',
  '123456789',
  'qwerty',
  '12345678',
  'password1',
  'iloveyou',
  'letmein',
  'P@ssw0rd',
  'hunter2',
  'test',
  'password123',
];

export async function stagePasswords({ domain }: Stage): Promise<void> {
  const list = WORDS.map((word, rank) => `${word}\n`.repeat(Math.ceil(1000 / (rank + 1)))).join('');
  await importWordList(domain.passwords, inputOf('The word list', Buffer.from(list)), noProgress);
}
