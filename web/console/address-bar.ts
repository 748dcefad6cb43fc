import { useParams } from 'wouter';
import { navigate, useSearch } from 'wouter/use-browser-location';

type Changes = Readonly<Record<string, string | null>>;

/** Searches, sorts and pages live in the address, so that they can be shared and gone back to. */
export function useUrlQuery(): URLSearchParams {
  return new URLSearchParams(useSearch());
}

/** This page's address with some of its query changed. An empty value is left out. */
export function withQuery(changes: Changes): string {
  const url = new URL(location.href);
  for (const [name, value] of Object.entries(changes)) {
    if (value) url.searchParams.set(name, value);
    else url.searchParams.delete(name);
  }
  return url.pathname + url.search;
}

/** Changes what a list holds, and so returns to its first page. */
export function filterBy(changes: Changes): void {
  navigate(withQuery({ ...changes, after: null }), { replace: true });
}

/** The values in the page's path, by the names that its route gives them. */
export function usePathValues<Name extends string>(): Record<Name, string> {
  const values = Object.entries(useParams<Record<string, string>>());
  // The router has decoded all but the escapes of reserved characters.
  const decode = (value: string): string => value.replace(/%[2-4][\da-f]/gi, decodeURIComponent);
  return Object.fromEntries(values.map(([name, value]) => [name, decode(value)])) as Record<Name, string>;
}
