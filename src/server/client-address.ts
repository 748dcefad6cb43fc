import ipaddr from 'ipaddr.js';
import type { App } from '../rest/routes.ts';

/** What limits count by: an IPv4 address, or the /64 of an IPv6 one, since a single subscriber holds all of that. */
export function clientAddress(ip: string): string {
  if (!ip.includes(':') || !ipaddr.IPv6.isValid(ip)) return ip;
  const address = ipaddr.IPv6.parse(ip);
  if (address.isIPv4MappedAddress()) return address.toIPv4Address().toString();
  return `${new ipaddr.IPv6([...address.parts.slice(0, 4), 0, 0, 0, 0])}/64`;
}

/** A connection that was reset has no address, and nobody to answer. Once read, an address outlasts its connection. */
export function dropAddresslessRequests(app: App): void {
  app.addHook('onRequest', ({ socket }, _reply, proceed) => {
    if (socket.remoteAddress === undefined) socket.destroy();
    else proceed();
  });
}
