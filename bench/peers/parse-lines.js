// The limit of an import: reading a file and parsing each line as JSON.
import { createReadStream } from 'node:fs';

let rest = '';
let count = 0;
for await (const piece of createReadStream(process.argv[2], { encoding: 'utf8', highWaterMark: 256 * 1024 })) {
  const lines = (rest + piece).split('\n');
  rest = lines.pop();
  for (const line of lines) if (JSON.parse(line)) count++;
}
console.log(count);
