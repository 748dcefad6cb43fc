import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import react from '@vitejs/plugin-react';
import { defineConfig, type Plugin } from 'vite';

const root = import.meta.dirname;
const outDir = join(root, '../dist/web');

/** Each folder with an `index.html` is an entry, which the server sends with `sendPage`. */
const entries = readdirSync(root)
  .map((folder) => join(root, folder, 'index.html'))
  .filter((page) => existsSync(page));

const precompress: Plugin = {
  name: 'precompress',
  writeBundle(_, bundle) {
    for (const name of Object.keys(bundle).filter((name) => name.startsWith('assets/'))) {
      writeFileSync(join(outDir, `${name}.gz`), gzipSync(readFileSync(join(outDir, name)), { level: 9 }));
    }
  },
};

export default defineConfig({
  plugins: [react(), precompress],
  logLevel: 'warn',
  build: {
    outDir,
    emptyOutDir: true,
    // The content security policy allows no `data:` addresses.
    assetsInlineLimit: 0,
    // Older targets rewrite `light-dark()`, which the themes are built on.
    cssTarget: ['chrome123', 'firefox120', 'safari17.5'],
    rolldownOptions: { input: entries },
  },
});
