// Stands for the network between a gateway and its upstream: passes GETs to the URL in argv, each 50 ms late.
import { createServer } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import { Pool } from 'undici';

const origin = new Pool(process.argv[2]);

createServer(async ({ url }, response) => {
  await sleep(50);
  await origin
    .stream({ path: url, method: 'GET' }, ({ statusCode, headers }) => response.writeHead(statusCode, headers))
    .catch(() => response.destroy());
}).listen({ port: process.env.HEXGATE_PORT, host: '127.0.0.1', backlog: 4096 });
