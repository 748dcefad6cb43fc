import { once } from 'node:events';
import { createServer, type IncomingHttpHeaders } from 'node:http';
import { buffer } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { onTestFinished } from 'vitest';

export interface ProxiedCall {
  path: string;
  headers: IncomingHttpHeaders;
  /** How many calls were answered one after another before this one began, plus one. */
  round: number;
  /** The caller's port, which tells its connections apart. */
  connection: number;
}

/** An answer to give in the origin's place, or a connection to drop or to leave waiting. */
type Fault = { status: number; headers?: Record<string, string>; body?: string | Buffer } | 'drop' | 'hang';

const HOP_BY_HOP = /^(host|connection|keep-alive|content-length|content-encoding|transfer-encoding)$/;
const passable = (headers) => Object.fromEntries([...headers].filter(([name]) => !HOP_BY_HOP.test(name)));

/** Stands before `origin` for the running test. Set its members to delay, break or rewrite what passes. */
export async function proxyTo(origin: string) {
  let roundsDone = 0;
  const proxy = {
    url: '',
    calls: [] as ProxiedCall[],
    delayMs: 0,
    fault: (_call: ProxiedCall): Fault | undefined => undefined,
    /** Given each JSON answer with status 200. */
    rewrite: (json, _path: string) => json,
    /** Laid over the origin's headers. */
    headers: {} as Record<string, string>,
  };

  const server = createServer(async (request, response) => {
    const call = {
      path: String(request.url),
      headers: request.headers,
      round: roundsDone + 1,
      connection: request.socket.remotePort,
    };
    proxy.calls.push(call);
    response.once('close', () => {
      roundsDone = Math.max(roundsDone, call.round);
    });
    try {
      const body = request.method === 'POST' ? await buffer(request) : undefined;
      await sleep(proxy.delayMs);
      const fault = proxy.fault(call);
      if (fault === 'hang') return;
      if (fault === 'drop') return void response.destroy();
      if (fault) return void response.writeHead(fault.status, fault.headers).end(fault.body);
      const headers = passable(Object.entries(request.headers));
      const answer = await fetch(origin + call.path, { method: request.method, headers, body, redirect: 'manual' });
      const isJson = answer.status === 200 && answer.headers.get('content-type')?.includes('json');
      const sent = isJson
        ? JSON.stringify(proxy.rewrite(await answer.json(), call.path))
        : Buffer.from(await answer.arrayBuffer());
      response.writeHead(answer.status, { ...passable(answer.headers), ...proxy.headers }).end(sent);
    } catch {
      // The origin has gone, as it does when a test ends.
      response.destroy();
    }
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close().closeAllConnections());
  proxy.url = `http://127.0.0.1:${server.address().port}`;
  return proxy;
}
