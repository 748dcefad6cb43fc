// Usage: npm run bench -- [SCENARIO…] [--rounds N] [--seconds N] [--scale FACTOR]
import { readdir } from 'node:fs/promises';
import { cpus } from 'node:os';
import { parseArgs } from 'node:util';
import { openBench } from './support/bench.ts';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    rounds: { type: 'string', default: '5' },
    seconds: { type: 'string', default: '3' },
    scale: { type: 'string', default: '1' },
  },
});
const options = { rounds: Number(values.rounds), seconds: Number(values.seconds), scale: Number(values.scale) };
const all = (await readdir(new URL('scenarios', import.meta.url))).map((file) => file.replace(/\.ts$/, ''));
const unknown = positionals.find((name) => !all.includes(name));
if (unknown) throw new Error(`There is no scenario ${unknown}. Choose from: ${all.join(', ')}.`);

console.log(`${cpus().length} × ${cpus()[0]?.model}, Node.js ${process.version}, ${JSON.stringify(options)}`);
for (const name of positionals.length > 0 ? positionals : all) {
  const bench = await openBench(options);
  try {
    await (await import(`./scenarios/${name}.ts`)).default(bench);
  } finally {
    await bench.close();
  }
}
