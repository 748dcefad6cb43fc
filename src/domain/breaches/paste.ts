export const PASTE_SOURCES = [
  'Pastebin',
  'Pastie',
  'Slexy',
  'Ghostbin',
  'QuickLeak',
  'JustPaste',
  'AdHocUrl',
  'PermanentOptOut',
  'OptOut',
] as const;

export interface Paste {
  readonly source: string;
  /** Its id at the source. */
  readonly id: string;
  readonly title: string | null;
  readonly postedAt: number | null;
  readonly emailCount: number;
}

/** What a paste is stored under. No source has a space in its name. */
export function pasteSubject({ source, id }: Pick<Paste, 'source' | 'id'>): string {
  return `${source} ${id}`;
}

export function pasteNamed(subject: string): Pick<Paste, 'source' | 'id'> {
  const space = subject.indexOf(' ');
  return { source: subject.slice(0, space), id: subject.slice(space + 1) };
}

/** Pastes without a date come last. */
export function newestFirst(a: Paste, b: Paste): number {
  const time = ({ postedAt }: Paste): number => postedAt ?? Number.MIN_SAFE_INTEGER;
  return time(b) - time(a) || (pasteSubject(a) < pasteSubject(b) ? -1 : 1);
}
