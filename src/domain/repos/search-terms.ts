// A substring of a word is a prefix of one of its suffixes. So the index holds the suffixes of every word, and is asked
// for prefixes: it finds one letter as well as a long name, in any script, and reads only what matches.

import type { RepoFilter } from './repo.ts';

/** Suffixes are cut to this many characters. */
const TERM_LENGTH = 12;
const MAX_PREFIXES = 8;
const CONTROLS = /\p{Cc}/gu;
/** A control character, so that no search can meet a language's term. */
const LANGUAGE_MARK = '\u0080';

/** The same in every letter case and with any kind of space. The way through upper case joins ß with ss. */
export function fold(text: string): string {
  return text
    .toLowerCase()
    .toUpperCase()
    .toLowerCase()
    .replaceAll('ς', 'σ')
    .replaceAll('i\u0307', 'i')
    .replace(/\p{Zs}/gu, ' ')
    .normalize();
}

/** Whether a filter asks for what no stored text holds. */
export function isUnmatchable({ search, language }: RepoFilter): boolean {
  return (search + language).search(CONTROLS) >= 0;
}

/** A field to a line, so that no match runs from one into the next. */
export function searchText(fields: readonly string[]): string {
  return fields.map((field) => fold(field).replace(CONTROLS, ' ')).join('\n');
}

function wordsOf(text: string): string[] {
  return text.match(/[^ \n]+/g) ?? [];
}

function suffixesOf(word: string): string[] {
  const characters = [...word];
  return characters.length === word.length
    ? characters.map((_, start) => word.slice(start, start + TERM_LENGTH))
    : characters.map((_, start) => characters.slice(start, start + TERM_LENGTH).join(''));
}

function languageTerms(key: string): string[] {
  return key ? [LANGUAGE_MARK + Buffer.from(key).toString('hex')] : [];
}

/** What a repository is indexed under, with spaces between. */
export function termsOf(text: string, languageKey: string): string {
  return [...wordsOf(text).flatMap(suffixesOf), ...languageTerms(languageKey)].join(' ');
}

/** What to ask the index for. All of it must hold. */
export interface Lookup {
  readonly prefixes: readonly string[];
  readonly terms: readonly string[];
  /** If not, the index may offer more than matches, and each text must be checked. */
  readonly isExact: boolean;
}

/** `filter` is folded. */
export function lookupFor({ search, language }: RepoFilter): Lookup {
  const pieces = wordsOf(search).flatMap((word) => {
    const suffixes = suffixesOf(word);
    const last = Math.max(0, suffixes.length - TERM_LENGTH);
    return suffixes.filter((_, start) => start === last || (start < last && start % TERM_LENGTH === 0));
  });
  // Long pieces are rare, and a short one beside them would cost more to read than it rules out.
  const longest = Math.max(...pieces.map((piece) => piece.length));
  const telling = pieces.filter((piece) => piece.length > 3 || piece.length === longest);
  return {
    prefixes: [...new Set(telling)].slice(0, MAX_PREFIXES),
    terms: languageTerms(language),
    isExact: pieces[0] === search,
  };
}
