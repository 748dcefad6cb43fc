import { refuse } from '../../errors.ts';
import { type Access, OPERATIONS } from './operations.ts';

/** What a backend might take for a separator, a second escape or a step up, once it has decoded the path. */
const AMBIGUOUS_SEGMENT = /[/\\;%?#\p{Cc}]|^[.\s]*$|^\s|\s$/u;
/** Escapes that `encodeURIComponent` makes although a path may hold the character itself (RFC 3986, section 3.3). */
const NEEDLESS_ESCAPE = /%(?:40|3A)/g;

export interface Operation {
  readonly method: string;
  /** Such as `/v2/teams/:teamId`. */
  readonly template: string;
  readonly access: Access;
  /** The template's segments, with null for each parameter. */
  readonly fixed: readonly (string | null)[];
}

export interface Route {
  /** Absent for a path outside the table. */
  readonly operation: Operation | undefined;
  /** Rebuilt from what was matched, so that the backend cannot read another operation into it. */
  readonly path: string;
}

function shapeOf({ fixed }: Operation): string {
  return fixed.map((segment) => (segment === null ? 1 : 0)).join('');
}

/** Sorted so that, from the left, a fixed segment comes before a parameter. */
const TABLE: readonly Operation[] = Object.entries(OPERATIONS)
  .flatMap(([access, lines]) =>
    lines.flatMap((line) => {
      const [methods = '', path] = line.split(' ');
      const template = `/v2${path}`;
      const fixed = template.split('/').map((segment) => (segment.startsWith(':') ? null : segment));
      return methods
        .split(',')
        .map((method) => ({ method, template, access: access as Access, fixed: fixed.slice(1) }));
    }),
  )
  .sort((a, b) => Number(shapeOf(a) > shapeOf(b)) - Number(shapeOf(a) < shapeOf(b)));

function segmentsOf(rawPath: string): string[] {
  try {
    const segments = rawPath.replace(/\/$/, '').split('/').slice(1).map(decodeURIComponent);
    if (!segments.some((segment) => AMBIGUOUS_SEGMENT.test(segment))) return segments;
  } catch {
    // A broken escape is refused like any other doubtful path.
  }
  return refuse(
    'INVALID_INPUT',
    'A path segment cannot be empty or only dots, start or end with a space, or hold / \\ ; % ? # or a control character.',
  );
}

/** Finds the operation of a path as it came in the request line. */
export function routeOf(method: string, rawPath: string): Route {
  const segments = segmentsOf(rawPath);
  const lowered = segments.map((segment) => segment.toLowerCase());
  const wanted = method === 'HEAD' ? 'GET' : method;
  const operation = TABLE.find(
    ({ method, fixed }) =>
      method === wanted &&
      fixed.length === lowered.length &&
      fixed.every((segment, at) => segment === null || segment === lowered[at]),
  );
  const spelled = segments.map(
    (segment, at) => operation?.fixed[at] ?? encodeURIComponent(segment).replace(NEEDLESS_ESCAPE, decodeURIComponent),
  );
  return { operation, path: `/${spelled.join('/')}` };
}
