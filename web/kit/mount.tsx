import { type ReactNode, StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { type Client, Provider } from 'urql';
import '@fontsource-variable/inter';
import './base.css';
import './controls.css';

/** Starts an entry in its `<div id="root">`. */
export function mount(client: Client, app: ReactNode): void {
  createRoot(document.getElementById('root') as HTMLElement).render(
    <StrictMode>
      <Provider value={client}>{app}</Provider>
    </StrictMode>,
  );
}
