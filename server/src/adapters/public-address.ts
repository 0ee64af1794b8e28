import { isIP } from 'node:net';
import ipaddr from 'ipaddr.js';

type Address = ipaddr.IPv4 | ipaddr.IPv6;

const GLOBAL_UNICAST = ipaddr.IPv6.parseCIDR('2000::/3');
const NAT64 = ipaddr.IPv6.parseCIDR('64:ff9b::/96');

function parseRange(text: string): [Address, number] | undefined {
  const [, start = '', prefix] = /^([\da-f.:]+)(?:\/(\d{1,3}))?$/i.exec(text) ?? [];
  // Stricter than ipaddr.js, which reads "10.1" and "010.0.0.1" as addresses nobody meant.
  if (!isIP(start)) return undefined;
  const address = ipaddr.parse(start);
  const bits = address.toByteArray().length * 8;
  const length = Number(prefix ?? bits);
  return length <= bits ? [address, length] : undefined;
}

/** Whether the text is one IP address or a CIDR range. */
export const isAddressRange = (text: string): boolean => parseRange(text) !== undefined;

/** Where packets end up: some IPv6 addresses only wrap an IPv4 one. */
function destinationOf(address: Address): Address {
  if (!(address instanceof ipaddr.IPv6)) return address;
  const bytes = address.toByteArray();
  if (address.isIPv4MappedAddress() || address.match(NAT64))
    return ipaddr.fromByteArray(bytes.slice(12));
  return address.range() === '6to4' ? ipaddr.fromByteArray(bytes.slice(2, 6)) : address;
}

function isPublic(address: Address): boolean {
  // ipaddr.js calls unassigned IPv6 space unicast too.
  if (address instanceof ipaddr.IPv6 && !address.match(GLOBAL_UNICAST)) return false;
  return address.range() === 'unicast';
}

/** Whether an IP address is public unicast, or lies in one of the `allowed` ranges. */
export function isPermitted(ip: string, allowed: readonly string[]): boolean {
  if (!isIP(ip) || !ipaddr.isValid(ip)) return false;
  const address = destinationOf(ipaddr.parse(ip));
  return (
    isPublic(address) ||
    allowed.map(parseRange).some((range) => {
      return range?.[0].kind() === address.kind() && address.match(range);
    })
  );
}
