import type { ReactNode } from 'react';
import logo from './logo.svg';

/** A narrow card on a page of its own: signing in, consenting, following a link from a mail. */
export function Panel({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <section className="card panel">
      <title>{`${title} · Hexgate`}</title>
      <img src={logo} alt="" width={36} height={36} />
      <h1>{title}</h1>
      {children}
    </section>
  );
}
