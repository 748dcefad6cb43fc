import { type ReactNode, use } from 'react';
import { Link } from 'wouter';
import {
  type RepoSort,
  RepoSubmitDocument,
  RepositoriesDocument,
  type RepositoriesQuery,
  RepoUpvoteDocument,
  RepoUpvoteWithdrawDocument,
} from '../../generated/graphql.ts';
import { Field, TextArea } from '../../kit/fields.tsx';
import { ActionButton, Form } from '../../kit/form.tsx';
import { filterBy, useUrlQuery } from '../address-bar.ts';
import { compact, counted } from '../format.ts';
import { Dialog } from '../parts/dialog.tsx';
import { Choice, chosen, Lookup, LookupField } from '../parts/filters.tsx';
import { Icon } from '../parts/icon.tsx';
import { Empty, Page, Section } from '../parts/page.tsx';
import { RepoLink } from '../parts/repo-link.tsx';
import { Pager } from '../parts/table.tsx';
import { Ago } from '../parts/values.tsx';
import { signInPath, Viewer } from '../session.tsx';

type Repo = NonNullable<RepositoriesQuery['repos']>['nodes'][number];

const SORTS: Record<RepoSort, string> = { TRENDING: 'Trending', NEW: 'New', TOP: 'Top' };

function Vote({ repo: { id, name, upvoteCount, viewerHasUpvoted } }: { repo: Repo }): ReactNode {
  const tally = (
    <>
      <Icon name="up" /> {compact(upvoteCount)} <span className="hidden-label">upvotes for {name}</span>
    </>
  );
  if (!use(Viewer))
    return (
      <Link className="button" href={signInPath()} title="Sign in to vote">
        {tally}
      </Link>
    );
  return (
    <ActionButton
      mutation={viewerHasUpvoted ? RepoUpvoteWithdrawDocument : RepoUpvoteDocument}
      variables={{ id }}
      aria-pressed={viewerHasUpvoted === true}
    >
      {tally}
    </ActionButton>
  );
}

function Listed({ repo }: { repo: Repo }): ReactNode {
  return (
    <li>
      <div className="vote">
        <Vote repo={repo} />
      </div>
      <div className="item-body">
        <p>
          <RepoLink repo={repo} />
        </p>
        {repo.description && <p>{repo.description}</p>}
        <p className="detail">
          {repo.language && `${repo.language} · `}
          {counted(repo.stars, 'star')} · submitted <Ago time={repo.submittedAt} />{' '}
          {repo.submittedBy && `by ${repo.submittedBy}`}
        </p>
      </div>
    </li>
  );
}

function Submit(): ReactNode {
  if (!use(Viewer))
    return (
      <Link className="button" href={signInPath()}>
        Sign in to submit
      </Link>
    );
  return (
    <Dialog opener="Submit a repository" title="Submit a repository">
      {(close) => (
        <Form
          mutation={RepoSubmitDocument}
          variables={(entered) => ({
            input: {
              url: entered.text('url'),
              description: entered.optional('description'),
              language: entered.optional('language'),
            },
          })}
          onDone={() => {
            close();
            filterBy({ sort: 'NEW', search: null, language: null });
          }}
          submit="Submit"
        >
          <Field
            name="url"
            label="Address"
            hint="On GitHub, GitLab, Codeberg or Bitbucket."
            placeholder="https://github.com/owner/name"
            required
          />
          <TextArea name="description" label="Description" />
          <Field name="language" label="Main language" />
        </Form>
      )}
    </Dialog>
  );
}

export default function Repositories(): ReactNode {
  const url = useUrlQuery();
  const [search, language] = [url.get('search'), url.get('language')];
  const sort = chosen(SORTS, url.get('sort'));
  return (
    <Page
      title="Repositories"
      lede="Projects that people have submitted, ranked by their votes."
      query={RepositoriesDocument}
      variables={{ sort, search, language, after: url.get('after') }}
      controls={
        <>
          <Lookup submit="Search">
            <LookupField name="search" label="Name or description" type="search" />
            <LookupField name="language" label="Language" type="search" />
          </Lookup>
          <div className="row spread">
            <Choice name="sort" label="Order" options={SORTS} value={sort} />
            <Submit />
          </div>
        </>
      }
    >
      {({ repos }) =>
        repos && (
          <Section title={counted(repos.totalCount, 'repository', 'repositories')}>
            {repos.nodes.length > 0 ? (
              <ul className="items">
                {repos.nodes.map((repo) => (
                  <Listed key={repo.id} repo={repo} />
                ))}
              </ul>
            ) : (
              <Empty>
                {search || language ? 'No repository matches that search.' : 'Nothing has been submitted yet.'}
              </Empty>
            )}
            <Pager of={repos} />
          </Section>
        )
      }
    </Page>
  );
}
