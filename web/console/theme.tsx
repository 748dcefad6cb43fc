import { type ReactNode, useLayoutEffect, useState } from 'react';
import { Select } from '../kit/fields.tsx';

const THEMES = { system: 'System', light: 'Light', dark: 'Dark' };

/** A browser that blocks cookies throws on any use of storage. The choice then lasts until the page is left. */
function storage(): Storage | undefined {
  try {
    return localStorage;
  } catch {
    return undefined;
  }
}

export function ThemePicker(): ReactNode {
  const [theme, setTheme] = useState(() => storage()?.getItem('theme') ?? 'system');
  useLayoutEffect(() => {
    document.documentElement.dataset.theme = theme;
    storage()?.setItem('theme', theme);
  }, [theme]);
  return (
    <Select
      name="theme"
      label="Theme"
      options={THEMES}
      value={theme}
      onChange={({ target }) => setTheme(target.value)}
    />
  );
}
