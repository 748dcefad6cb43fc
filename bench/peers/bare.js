// The limit: node:http sending a constant.
import { createServer } from 'node:http';

const body = Buffer.from('{"data":{"latestBreach":{"name":"Constant"}}}');
const headers = { 'content-type': 'application/json', 'content-length': body.length };

createServer((_, response) => response.writeHead(200, headers).end(body)).listen(process.env.HEXGATE_PORT, '127.0.0.1');
