import { expect, test } from 'vitest';
import { isAddressRange, isPermitted } from './public-address.ts';

test.each([
  '8.8.8.8',
  '172.32.0.1',
  '2606:4700::1111',
  '::ffff:8.8.8.8',
  '64:ff9b::808:808',
  '2002:808:808::1',
])('%s is public', (ip) => {
  expect(isPermitted(ip, [])).toBe(true);
});

test.each([
  '0.0.0.0',
  '127.0.0.1',
  '10.1.2.3',
  '172.31.255.255',
  '192.168.1.1',
  '169.254.1.1',
  '100.64.0.1',
  '198.18.0.1',
  '224.0.0.1',
  '255.255.255.255',
  '::',
  '::1',
  'fe80::1%eth0',
  'fd00::1',
  'fec0::1',
  'ff02::1',
  '::ffff:127.0.0.1',
  '::ffff:a00:1',
  '::7f00:1',
  '64:ff9b::a00:1',
  '64:ff9b:1::808:808',
  '2002:c0a8:101::1',
  '2001::1',
  '2001:db8::1',
  '4000::1',
  'example.com',
  '',
])('"%s" is refused', (ip) => {
  expect(isPermitted(ip, [])).toBe(false);
});

test('an allowed range opens its own addresses and no others', () => {
  const permits = (ip) => isPermitted(ip, ['192.168.1.0/24', '10.0.0.5', 'fd00::/64', 'nonsense']);
  const inside = ['192.168.1.200', '::ffff:192.168.1.200', '10.0.0.5', 'fd00::9'];
  const outside = ['192.168.2.1', '10.0.0.6', 'fd00:0:0:1::9', '127.0.0.1'];
  expect([...inside, ...outside].filter(permits)).toEqual(inside);
});

test('a range is an IP address written in full, with or without a prefix length', () => {
  const good = ['10.0.0.0/8', '127.0.0.1', '::1', 'fd00::/8', '0.0.0.0/0'];
  const bad = ['', 'localhost', '10', '10.1/8', '010.0.0.1', '10.0.0.0/', '10.0.0.0/33', '::/129'];
  expect([...good, ...bad].filter(isAddressRange)).toEqual(good);
});
