import ipaddr from 'ipaddr.js';

/** What limits count by: an IPv4 address, or the /64 of an IPv6 one, since a single subscriber holds all of that. */
export function clientAddress(ip: string): string {
  if (!ip.includes(':') || !ipaddr.IPv6.isValid(ip)) return ip;
  const address = ipaddr.IPv6.parse(ip);
  if (address.isIPv4MappedAddress()) return address.toIPv4Address().toString();
  return `${new ipaddr.IPv6([...address.parts.slice(0, 4), 0, 0, 0, 0])}/64`;
}
