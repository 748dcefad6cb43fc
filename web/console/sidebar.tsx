import { type ReactNode, use } from 'react';
import { Link, useLocation } from 'wouter';
import { SessionDeleteDocument } from '../generated/graphql.ts';
import { ActionButton } from '../kit/form.tsx';
import logo from '../kit/logo.svg';
import { Icon } from './parts/icon.tsx';
import { type Audience, ROUTES } from './routes.ts';
import { Viewer } from './session.tsx';
import { ThemePicker } from './theme.tsx';

function Links({ audience, heading }: { audience: Audience; heading?: string }): ReactNode {
  const [location] = useLocation();
  const current = ROUTES.findLast(({ path, menu }) => menu && (location === path || location.startsWith(`${path}/`)));
  return (
    <>
      {heading && <p className="menu-heading">{heading}</p>}
      {ROUTES.map(
        (route) =>
          route.audience === audience &&
          route.menu && (
            <Link key={route.path} href={route.path} className="menu-link" aria-current={route === current}>
              <Icon name={route.menu.icon} /> {route.menu.label}
            </Link>
          ),
      )}
    </>
  );
}

/** On a phone the menu is folded away until `isOpen`. */
export function Sidebar({ isOpen, onToggle }: { isOpen: boolean; onToggle(): void }): ReactNode {
  const viewer = use(Viewer);
  const [, navigate] = useLocation();
  return (
    <header className="sidebar">
      <div className="sidebar-content">
        <div className="row spread">
          <Link href="/" className="brand">
            <img src={logo} alt="" width={26} height={26} /> Hexgate
          </Link>
          <button type="button" className="button menu-toggle" aria-expanded={isOpen} onClick={onToggle}>
            <Icon name="menu" /> Menu
          </button>
        </div>
        <div className={isOpen ? 'menu open' : 'menu'}>
          <nav aria-label="Main">
            <Links audience="anyone" />
            {viewer && <Links audience="user" heading="Your account" />}
            {viewer?.isAdmin && <Links audience="admin" heading="Administration" />}
          </nav>
          <div className="stack menu-foot">
            <ThemePicker />
            {viewer === null && (
              <Link href="/sign-in" className="button primary">
                Sign in
              </Link>
            )}
            {viewer && (
              <div className="who">
                <span className="muted" title={viewer.email}>
                  {viewer.email}
                </span>
                <ActionButton look="link" mutation={SessionDeleteDocument} variables={{}} onDone={() => navigate('/')}>
                  Sign out
                </ActionButton>
              </div>
            )}
          </div>
        </div>
      </div>
    </header>
  );
}
