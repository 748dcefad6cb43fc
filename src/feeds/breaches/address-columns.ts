import { SEPARATORS, splitLine } from '../table.ts';
import { emailIn, firstLines, isData } from './readings.ts';

const ROWS_SAMPLED = 100;
const SECRET_TITLE = /pass|pwd|hash|secret/i;

export interface AddressColumn {
  readonly separator: string;
  /** From 0. */
  readonly position: number;
}

/** Each place at which the first rows that have an address have one, with the share of them that do. */
function survey(head: string): (AddressColumn & { readonly share: number })[] {
  const lines = firstLines(head).filter(isData).slice(0, ROWS_SAMPLED);
  return [...SEPARATORS, ':'].flatMap((separator) => {
    const counts = new Map<number, number>();
    for (const cells of lines.map((line) => splitLine(line, separator))) {
      for (const [position, cell] of cells.entries()) {
        if (cells.length > 1 && emailIn(cell)) counts.set(position, (counts.get(position) ?? 0) + 1);
      }
    }
    return [...counts].map(([position, count]) => ({ separator, position, share: count / lines.length }));
  });
}

/** A table's columns that hold an address in most rows. One of passwords does so only here and there. */
export function addressColumns(head: string): AddressColumn[] {
  return survey(head).filter(({ separator, share }) => share > 0.5 && SEPARATORS.includes(separator));
}

/** The separator that puts the most addresses at `position`. */
export function separatorFor(head: string, position: number): string {
  const [best] = survey(head)
    .filter((column) => column.position === position)
    .sort((a, b) => b.share - a.share);
  return best?.separator ?? addressColumns(head)[0]?.separator ?? ',';
}

/** What may be the titles of a table's address columns. Exports have more names for them than any list could hold. */
export function addressTitles(head: string): string[] {
  const lines = firstLines(head).slice(0, ROWS_SAMPLED);
  const above = lines.slice(0, Math.max(0, lines.findIndex(isData)));
  return addressColumns(head)
    .flatMap(({ separator, position }) =>
      above
        .map((line) => splitLine(line, separator))
        .filter((titles) => titles.length > 1)
        .map((titles) => titles[position] ?? ''),
    )
    .filter((title) => /\p{L}/u.test(title) && !SECRET_TITLE.test(title));
}
