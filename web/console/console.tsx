import { Component, type ReactNode, Suspense, useEffect, useRef, useState } from 'react';
import { Route, Switch, useLocation } from 'wouter';
import { SessionDocument } from '../generated/graphql.ts';
import { isUnanswered } from '../kit/client.ts';
import { Notice } from '../kit/notice.tsx';
import { Loading, Result, useFreshQuery } from '../kit/query.tsx';
import { ROUTES } from './routes.ts';
import { SignedIn, Viewer } from './session.tsx';
import { Sidebar } from './sidebar.tsx';

/** A page's script can fail to load, most often because the server was upgraded since this tab was opened. */
class FailedPage extends Component<{ children: ReactNode }> {
  override state = { hasFailed: false };

  static getDerivedStateFromError(): FailedPage['state'] {
    return { hasFailed: true };
  }

  override render(): ReactNode {
    if (!this.state.hasFailed) return this.props.children;
    return (
      <Notice tone="bad">
        This page could not be shown. <a href={location.href}>Load it again</a>
      </Notice>
    );
  }
}

export function Console(): ReactNode {
  const [session, reloadSession] = useFreshQuery(SessionDocument, {});
  // A session that could not be read is not a missing one.
  const viewer =
    session.data?.viewer ?? (isUnanswered(session.error) || !(session.data || session.error) ? undefined : null);
  const [path] = useLocation();
  const [isMenuOpen, setMenuOpen] = useState(false);
  const main = useRef<HTMLElement>(null);
  const shownPath = useRef(path);

  // As after a full page load: a fresh session, the top of the page, and the keyboard at its content.
  useEffect(() => {
    if (shownPath.current === path) return;
    shownPath.current = path;
    reloadSession();
    setMenuOpen(false);
    scrollTo(0, 0);
    main.current?.focus({ preventScroll: true });
  }, [path, reloadSession]);

  // Another tab may have signed out, or in as someone else.
  useEffect(() => {
    const onFocus = (): void => reloadSession();
    addEventListener('focus', onFocus);
    return () => removeEventListener('focus', onFocus);
  }, [reloadSession]);

  const unknownSession = <Result of={[{ ...session, data: undefined }, reloadSession]}>{() => null}</Result>;
  return (
    <Viewer value={viewer}>
      <a className="button skip" href="#content">
        Skip to the content
      </a>
      <div className="shell">
        <Sidebar isOpen={isMenuOpen} onToggle={() => setMenuOpen(!isMenuOpen)} />
        <main id="content" ref={main} tabIndex={-1} className="stack">
          <FailedPage key={path}>
            <Suspense fallback={<Loading />}>
              <Switch>
                {ROUTES.map(({ path, audience, Page }) => (
                  <Route key={path} path={path}>
                    {audience === 'anyone' ? (
                      <Page />
                    ) : (
                      <SignedIn key={viewer?.id} asAdmin={audience === 'admin'} fallback={unknownSession}>
                        <Page />
                      </SignedIn>
                    )}
                  </Route>
                ))}
              </Switch>
            </Suspense>
          </FailedPage>
        </main>
      </div>
    </Viewer>
  );
}
