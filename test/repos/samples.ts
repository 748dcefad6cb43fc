/** A repository as `/api/v1/repos` gives it. */
export function listed(id: number, fullName: string, overrides = {}) {
  const [owner, name] = fullName.split('/');
  return {
    id,
    repo_url: `https://github.com/${fullName}`,
    owner,
    name,
    description: '',
    stars: 0,
    language: '',
    upvote_count: 0,
    is_boosted: false,
    submitted_by: '',
    created_at: '2026-01-01 00:00:00',
    ...overrides,
  };
}

export const ROOMY = { HEXGATE_REPOS_PER_MINUTE: '100000' };

export function importRepos(gateway, content: string | unknown[]) {
  return gateway.run(
    ['import', 'repos', '-'],
    typeof content === 'string' ? content : JSON.stringify({ data: content }),
  );
}

export async function list(gateway, query = {}) {
  return (await gateway.get(`/api/v1/repos?${new URLSearchParams(query)}`)).body;
}

export async function namesIn(gateway, query = {}) {
  return (await list(gateway, query)).data.map((repo) => repo.name);
}

export const PAGE = `query ($sort: RepoSort, $search: String, $language: String, $first: Int, $after: String) {
  repos(sort: $sort, search: $search, language: $language, first: $first, after: $after) {
    totalCount nodes { id name } pageInfo { hasNextPage endCursor }
  }
}`;

/** The names on all pages, following the cursors. */
export async function namesByCursor(gateway, variables, after = null) {
  const { nodes, pageInfo } = (await gateway.data(PAGE, { ...variables, after })).repos;
  const rest = pageInfo.hasNextPage ? await namesByCursor(gateway, variables, pageInfo.endCursor) : [];
  return [...nodes.map((repo) => repo.name), ...rest];
}
