import { createContext, type ReactNode, use } from 'react';
import { createRequest } from 'urql';
import { Link } from 'wouter';
import type { Variables } from '../../kit/client.ts';
import { Loading, type QueryProps, Result, useFreshQuery } from '../../kit/query.tsx';
import { graphiqlPath } from '../paths.ts';
import { Icon } from './icon.tsx';

interface PageProps<Data, Vars extends Variables> extends QueryProps<Data, Vars> {
  title: string;
  /** A better title, once the data has come. */
  titleOf?(data: Data): string | undefined;
  /** What stands beside the title. */
  status?(data: Data, reload: () => void): ReactNode;
  /** The page that this one belongs to. */
  up?: { href: string; label: string };
  /** A line under the title. */
  lede?: ReactNode;
  /** What stands above the data, and stays while it loads. */
  controls?: ReactNode;
  /** Holds the query back until the user has given what it needs. */
  waiting?: boolean;
  /** Keeps the last data on screen while other variables load, where they only choose a view of the same thing. */
  steady?: boolean;
}

const HasFailed = createContext(false);

/** A page of the console: one operation, its result, and a link that opens it in GraphiQL. */
export function Page<Data, Vars extends Variables>(props: PageProps<Data, Vars>): ReactNode {
  const { up, lede, controls, waiting, steady, query, variables, children } = props;
  const [state, reload] = useFreshQuery(query, variables, waiting);
  const isCurrent = steady || state.operation?.key === createRequest(query, variables).key;
  const data = isCurrent ? state.data : undefined;
  const title = (data && props.titleOf?.(data)) ?? props.title;
  return (
    <>
      <title>{`${title} · Hexgate`}</title>
      <header className="page-head">
        <div>
          {up && (
            <Link className="up" href={up.href}>
              ← {up.label}
            </Link>
          )}
          <div className="row">
            <h1>{title}</h1>
            {data && props.status?.(data, () => reload({ requestPolicy: 'network-only' }))}
          </div>
        </div>
        {lede && <p className="muted">{lede}</p>}
        <a className="graphiql" href={graphiqlPath(query, variables)} target="_blank" rel="noreferrer">
          <Icon name="code" /> Open in GraphiQL
        </a>
      </header>
      {controls}
      <HasFailed value={state.error !== undefined}>
        {!waiting && (isCurrent ? <Result of={[state, reload]}>{children}</Result> : <Loading />)}
      </HasFailed>
    </>
  );
}

export function Section({
  title,
  aside,
  children,
}: {
  title: string;
  aside?: ReactNode;
  children: ReactNode;
}): ReactNode {
  return (
    <section className="card" aria-label={title}>
      <div className="row spread">
        <h2>{title}</h2>
        {aside}
      </div>
      {children}
    </section>
  );
}

export function Empty({ children }: { children: ReactNode }): ReactNode {
  return <p className="empty">{children}</p>;
}

/** Says that the page's subject does not exist, unless its null came from an error. */
export function Absent({ children }: { children: ReactNode }): ReactNode {
  return !use(HasFailed) && <Empty>{children}</Empty>;
}

/** For a field that has an error. An empty list in its place would claim that there is nothing. */
export function Unread(): ReactNode {
  return <Empty>This is not available.</Empty>;
}
