export interface Location {
  readonly url: string;
  readonly host: string;
  readonly owner: string;
  readonly name: string;
  /** The address was that of a page within it, such as an issue. */
  readonly isInnerPage: boolean;
}

/** Where any `owner/name` is a repository, and cannot pose as another's. */
export const CODE_HOSTS = ['github.com', 'gitlab.com', 'codeberg.org', 'bitbucket.org'];

const MAX_LENGTH = 500;
const SEGMENT = /^[\w.~-]{1,100}$/;

function withScheme(text: string): string {
  if (text.includes('://')) return text;
  if (text.startsWith('git@')) return `https://${text.slice('git@'.length).replace(':', '/')}`;
  // No GitHub account has a dot in its name, so a dot marks a host.
  return /^[^/]*\./.test(text) ? `https://${text}` : `https://github.com/${text}`;
}

function projectDepth(host: string, segments: readonly string[]): number {
  if (!host.startsWith('gitlab.')) return 2;
  // GitLab nests groups, and puts `-` before the pages of a project.
  return segments.includes('-') ? segments.indexOf('-') : segments.length;
}

/** Reads `owner/name` on GitHub, a clone address, or the address of any page of a repository. */
export function parseLocation(text: string): Location | undefined {
  const given = text.length <= MAX_LENGTH && URL.parse(withScheme(text.trim()));
  if (!given || !/^(https?|git|ssh):$/.test(given.protocol)) return undefined;
  const isWeb = given.protocol.startsWith('http');
  const givenHost = (isWeb ? given.host : given.hostname).toLowerCase().replace(/^www\./, '');
  const path = given.pathname.split('/').filter(Boolean);
  const [host, segments] =
    givenHost === 'api.github.com' && path[0] === 'repos' ? ['github.com', path.slice(1)] : [givenHost, path];
  const depth = projectDepth(host, segments);
  const owners = segments.slice(0, depth);
  const name = owners.pop()?.replace(/\.git$/i, '') ?? '';
  if (!host || owners.length === 0 || ![...owners, name].every((part) => SEGMENT.test(part))) return undefined;
  const owner = owners.join('/');
  return { url: `https://${host}/${owner}/${name}`, host, owner, name, isInnerPage: segments.length > depth };
}

/** Hosts take names in any letter case. */
export function locationKey({ url }: Pick<Location, 'url'>): string {
  return url.toLowerCase();
}
