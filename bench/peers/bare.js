// The limit: node:http sending a constant. With the argument `bursts`, it answers once a turn's requests are all read.
import { createServer } from 'node:http';

const body = Buffer.from('{"data":{"latestBreach":{"name":"Constant"}}}');
const headers = { 'content-type': 'application/json', 'content-length': body.length };

const answer = (_, response) => response.writeHead(200, headers).end(body);
const answerInBurst = (request, response) => setImmediate(answer, request, response);

createServer(process.argv[2] === 'bursts' ? answerInBurst : answer).listen(process.env.HEXGATE_PORT, '127.0.0.1');
