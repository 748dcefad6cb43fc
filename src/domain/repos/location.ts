export interface Location {
  readonly url: string;
  readonly host: string;
  readonly owner: string;
  readonly name: string;
}

const MAX_LENGTH = 500;
const SEGMENT = /^[\w.~-]{1,100}$/;

function withScheme(text: string): string {
  if (text.includes('://')) return text;
  if (text.startsWith('git@')) return `https://${text.slice('git@'.length).replace(':', '/')}`;
  // No GitHub account has a dot in its name, so a dot marks a host.
  return /^[^/]*\./.test(text) ? `https://${text}` : `https://github.com/${text}`;
}

function projectPath(host: string, segments: string[]): string[] {
  if (host === 'api.github.com') return segments.slice(1, 3);
  if (!host.startsWith('gitlab.')) return segments.slice(0, 2);
  // GitLab nests groups, and puts `-` before the pages of a project.
  return segments.includes('-') ? segments.slice(0, segments.indexOf('-')) : segments;
}

/** Reads `owner/name` on GitHub, a clone address, or the address of any page of a repository. */
export function parseLocation(text: string): Location | undefined {
  const given = text.length <= MAX_LENGTH && URL.parse(withScheme(text.trim()));
  if (!given || !/^(https?|git|ssh):$/.test(given.protocol)) return undefined;
  const isWeb = given.protocol.startsWith('http');
  const givenHost = (isWeb ? given.host : given.hostname).toLowerCase().replace(/^www\./, '');
  const owners = projectPath(givenHost, given.pathname.split('/').filter(Boolean));
  const name = owners.pop()?.replace(/\.git$/i, '') ?? '';
  if (!givenHost || owners.length === 0 || ![...owners, name].every((part) => SEGMENT.test(part))) return undefined;
  const host = givenHost === 'api.github.com' ? 'github.com' : givenHost;
  const owner = owners.join('/');
  return { url: `https://${host}/${owner}/${name}`, host, owner, name };
}

/** Hosts take names in any letter case. */
export function locationKey({ url }: Pick<Location, 'url'>): string {
  return url.toLowerCase();
}
