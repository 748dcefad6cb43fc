import { createSocket } from 'node:dgram';
import { once } from 'node:events';

/** A name server on loopback that answers from `records`, or with a server failure while `isBroken` (RFC 1035, 4.1). */
export async function startDnsServer() {
  const socket = createSocket('udp4').bind(0, '127.0.0.1');
  await once(socket, 'listening');
  const server = {
    address: `127.0.0.1:${socket.address().port}`,
    records: new Map<string, string[]>(),
    isBroken: false,
    close: () => void socket.close(),
  };
  socket.on('message', (query, { port, address }) => {
    const labels = [];
    let at = 12;
    for (; query[at] > 0; at += query[at] + 1) labels.push(query.toString('latin1', at + 1, at + 1 + query[at]));
    const texts = server.isBroken ? [] : server.records.get(labels.join('.').toLowerCase());
    const code = server.isBroken ? 2 : texts ? 0 : 3;
    const header = Buffer.from([query[0], query[1], 0x81, 0x80 | code, 0, 1, 0, texts?.length ?? 0, 0, 0, 0, 0]);
    const answers = (texts ?? []).map((text) =>
      Buffer.from([0xc0, 12, 0, 16, 0, 1, 0, 0, 0, 0, 0, text.length + 1, text.length, ...Buffer.from(text)]),
    );
    socket.send(Buffer.concat([header, query.subarray(12, at + 5), ...answers]), port, address);
  });
  return server;
}
