import type { ReactNode } from 'react';
import { Badge } from '../../kit/notice.tsx';

export function RepoLink({
  repo,
}: {
  repo: { url: string; owner: string; name: string; isBoosted?: boolean };
}): ReactNode {
  return (
    <>
      <a className="name" href={repo.url}>
        {repo.owner}/{repo.name}
      </a>{' '}
      {repo.isBoosted && <Badge tone="warning">Boosted</Badge>}
    </>
  );
}
