import type { ReactNode } from 'react';

/** An OAuth client's logo, or its initial, beside what is said of it. */
export function App({
  of,
  children,
}: {
  of: { name: string; logoUrl: string | null };
  children: ReactNode;
}): ReactNode {
  return (
    <div className="app">
      {of.logoUrl ? (
        // By its path, because the server may be reached under another name than its public one.
        <img className="app-logo" src={new URL(of.logoUrl).pathname} alt="" />
      ) : (
        <span className="app-logo" aria-hidden="true">
          {[...of.name][0]}
        </span>
      )}
      <div className="item-body">{children}</div>
    </div>
  );
}
