// A substring of a text is a prefix of one of its suffixes. So the index holds the start of every suffix, and is asked
// for prefixes: it finds one letter as well as a long name, in any script, and reads only what matches.

import type { RepoFilter } from './repo.ts';

const MAX_LOOKUP_TERMS = 8;
const CONTROLS = /\p{Cc}/gu;
/** Control characters, so that no text holds them. The first stands for a space within a term. */
export const SPACE_MARK = '\u007F';
const LANGUAGE_MARK = '\u0080';

/**
 * The term at a place runs to the end of its word, with the space after it, but has from 3 to 12 characters. So a few
 * terms reach into the next word, and tell which words are neighbours. To reach further would make most terms unique.
 */
const TERM = new RegExp(`(?=([^${SPACE_MARK}\n]{2,11}[^\n]?|[^\n]{1,3})).`, 'gsu');

/** The same in every letter case and with any kind of space. The way through upper case joins ß with ss. */
export function fold(text: string): string {
  if (/^[ -~]*$/.test(text)) return text.toLowerCase();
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

function languageTerms(key: string): string[] {
  return key ? [LANGUAGE_MARK + Buffer.from(key).toString('hex')] : [];
}

/** What a repository is indexed under, with spaces between. */
export function termsOf(text: string, languageKey: string): string {
  const terms = text.replaceAll(' ', SPACE_MARK).replace(TERM, '$1 ').replaceAll('\n', '');
  return (terms + languageTerms(languageKey).join(' ')).replace(/ $/, '');
}

/** What to ask the index for. All of it must hold. */
export interface Lookup {
  readonly terms: readonly string[];
  /** The end of the search, where a stored term may go on. */
  readonly prefix: string;
  /** If not, the index may offer more than matches, and each text must be checked. */
  readonly isExact: boolean;
}

/** `filter` is folded. */
export function lookupFor({ search, language }: RepoFilter): Lookup {
  const text = search.replaceAll(' ', SPACE_MARK);
  const terms = new Set<string>();
  let [reach, last] = [0, ''];
  for (const { 1: term = '', index } of text.matchAll(TERM)) {
    // It tells nothing if it lies within the one before.
    if (index + term.length <= reach) continue;
    reach = index + term.length;
    if (reach < text.length) terms.add(term);
    else last = term;
  }
  const rarest = [...terms].sort((a, b) => b.length - a.length).slice(0, MAX_LOOKUP_TERMS);
  return { terms: [...rarest, ...languageTerms(language)], prefix: last, isExact: last === text };
}
