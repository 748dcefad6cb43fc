import { hash } from 'node:crypto';
import { HASH_TYPES, type HashType } from './hash.ts';
import { HashRows } from './hash-rows.ts';

/** Gives a function that hashes passwords both ways. Each occurrence counts once. */
export async function openWordHasher(): Promise<(words: readonly string[]) => { type: HashType; rows: HashRows }[]> {
  // OpenSSL 3 no longer offers MD4.
  const md4 = await (await import('hash-wasm')).createMD4();
  const digests: Record<HashType, (word: string) => Uint8Array> = {
    sha1: (word) => hash('sha1', word, 'buffer'),
    ntlm: (word) => md4.init().update(Buffer.from(word, 'utf16le')).digest('binary'),
  };
  return (words) =>
    HASH_TYPES.map((type) => {
      const rows = HashRows.withRoomFor(words.length);
      for (const word of words) rows.push(digests[type](word), 1);
      return { type, rows };
    });
}
