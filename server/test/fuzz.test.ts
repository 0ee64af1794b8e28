import { contract } from '@porchlight/shared/contract';
import fc from 'fast-check';
import { expect, onTestFinished, test } from 'vitest';
import { z } from 'zod';
import { fileForm, PASSWORD } from './actors.ts';
import { ics, startFeed } from './feeds.ts';
import { startWithHome } from './start-app.ts';

const RUNS = Number(process.env.FUZZ_RUNS ?? 30);

const AWKWARD = [
  ...[
    '',
    ' ',
    '\0',
    '\ud800',
    '🙂'.repeat(70),
    'x'.repeat(6000),
    'a\r\nBcc: b',
    "'; --",
    '%_!\\',
    '<b>',
    '$&',
  ],
  ...[
    '__proto__',
    'constructor',
    'null',
    '{{doorCode}}',
    '-1',
    '1e999',
    '0000-00-00',
    '9999-12-31',
    '+275760-09-13',
  ],
];
const NUMBERS = [0, 1, -1, 7, 0.5, 30, 2 ** 31, 1e9, 1e308];

const mostly = (usual, rare) => fc.oneof({ arbitrary: usual, weight: 12 }, rare);
const junk = fc.oneof(
  fc.constantFrom(null, true, [], {}, ...NUMBERS, ...AWKWARD),
  fc.string({ unit: 'binary' }),
);

/** Values that follow a JSON schema closely enough to get past validation often, and break it now and then. */
function valuesOf(schema, known, name = '') {
  const of = (inner, innerName = name) => valuesOf(inner, known, innerName);
  const fitting = known.find(([pattern]) => pattern.test(name))?.[1];
  function usual() {
    if (schema.anyOf) return fc.oneof(...schema.anyOf.map((option) => of(option)));
    if (schema.enum) return fc.constantFrom(...schema.enum);
    if (schema.type === 'array')
      return fc.array(of(schema.items), { minLength: schema.minItems, maxLength: 3 });
    if (schema.properties) {
      const fields = Object.entries(schema.properties).map(([key, inner]) => [key, of(inner, key)]);
      return fc.record(Object.fromEntries(fields), {
        requiredKeys: schema.required ?? [],
        noNullPrototype: true,
      });
    }
    if (schema.type === 'object')
      return fc.dictionary(fc.constantFrom('en', 'de'), of(schema.additionalProperties));
    if (schema.type === 'boolean') return fc.boolean();
    if (/number|integer/.test(schema.type)) return fc.constantFrom(...NUMBERS);
    if (schema.type === 'null') return fc.constant(null);
    return fitting
      ? fc.constantFrom(...fitting)
      : fc.oneof(fc.string({ minLength: 1 }), fc.constantFrom('10:00', ...AWKWARD));
  }
  return mostly(usual(), junk);
}

async function populate() {
  const w = await startWithHome({ timeZone: 'Europe/Paris' }, { OUTBOUND_ALLOW: '127.0.0.1' });
  const { owner, propertyId, succeed } = w;
  const guest = await w.guest(w.qr);
  const feed = await startFeed(
    onTestFinished,
    ics('vrbo', [['a', '2100-01-01', '2100-01-04', 'Reserved']]),
  );
  const propertyIds = [propertyId];
  const run = await guest.ask('Where can we park?');
  const idOf = async (path, body) => [(await succeed(owner.post(path, body)))._id];
  const extras = await idOf('/api/extras', {
    kind: 'other',
    name: 'Wood',
    price: { amount: 5, currency: 'EUR' },
    propertyIds,
  });
  await guest.post('/ai/request', { thread_id: guest.thread_id, extraId: extras[0] });
  const cleaner = await succeed(owner.post('/api/cleaners', { name: 'Ana', propertyIds }));
  const known = [
    [/extra/, extras],
    [/group/, await idOf('/api/groups', { name: 'Coast', propertyIds })],
    [/cleaner/, [cleaner._id]],
    [/^token$/, [cleaner.url.split('/').at(-1)]],
    [/task/, await idOf('/api/tasks', { propertyId, text: 'Fix the tap' })],
    [/userId/, [owner.userId]],
    [/saved-replies/, await idOf('/api/saved-replies', { title: 'Hi', text: 'Hi' })],
    [/webhooks/, await idOf('/api/webhooks', { url: feed.url, topics: ['stays'] })],
    [/stays/, [(await w.stay(owner, propertyId, '2099-01-01', '2099-01-03'))._id]],
    [/calendars/, await idOf('/api/calendars', { propertyId, url: feed.url })],
    [
      /shared-faqs|faqId|^_id/,
      await idOf('/api/shared-faqs', { question: 'Q', answer: 'A', propertyIds }),
    ],
    [/tour/, await idOf('/api/tours/services', { name: 'Walk', propertyIds })],
    [/requests/, [(await owner.get('/api/requests')).body[0]._id]],
    [/shortId/, [w.qr.shortId]],
    [/property/, propertyIds],
    [/thread|inbox/, [guest.thread_id]],
    [/run_id|messageId|questionIds/, run.messages.map(({ id }) => id)],
    // The only address that the server is ever given is this test's own.
    [/url|endpoint|origins/i, [feed.url]],
    [
      /^(from|to|until|checkIn|checkOut|expiresAt)$/,
      ['2099-01-01', '2099-03-29', '2000-01-01', '2199-12-31'],
    ],
    [/timeZone/, ['Pacific/Kiritimati', 'utc', '+01:00']],
    [/email/i, ['owner@example.com', 'new@example.com']],
    [/password/i, [PASSWORD]],
    [/^(code|pin)$/, ['123456']],
    [/currency/, ['EUR', 'XXX']],
    [/country/, ['FR', 'AQ']],
  ];
  return { ...w, first: guest, root: await w.admin(), known };
}

const inputOf = (type, known) =>
  type
    ? valuesOf(z.toJSONSchema(type, { io: 'input', unrepresentable: 'any' }), known)
    : fc.constant(undefined);
const escaped = (value) => new URLSearchParams({ value }).toString().slice('value='.length);

const FILES = fc
  .tuple(
    fc.constantFrom(
      '',
      '%PDF-1.7\n',
      'PK\x03\x04',
      '\xff\xfe',
      '\x89PNG',
      'Question;Answer\n"',
      'Name,Country\n',
    ),
    fc.uint8Array(),
  )
  .map(([start, rest]) => fileForm(Buffer.concat([Buffer.from(start, 'latin1'), rest]), 'file'));

test('no input to any route is a fault of the server', { timeout: 600_000 }, async () => {
  const w = await populate();
  // What takes things away comes last, so that the other calls have something to work on.
  const lateness = (key) =>
    [
      /logout/,
      /DELETE \/api\/(property|users)/,
      /^DELETE|erase|leave|PUT \/api\/users/,
      /./,
    ].findIndex((late) => late.test(key));
  const keys = Object.keys(contract).sort((a, b) => lateness(b) - lateness(a));
  const successes = new Set();

  for (const key of keys) {
    const { access, query, body, upload } = contract[key];
    const [method, path] = key.split(' ');
    const calls = fc.record({
      param: valuesOf({ type: 'string' }, w.known, path.match(/:(\w\w\w+)/)?.[1] ?? path),
      query: inputOf(query, w.known),
      body: upload ? FILES : inputOf(body, w.known),
    });
    const callers = { chat: [w.first, w.owner], admin: [w.root] }[access] ?? [w.owner];
    for (const [at, call] of fc.sample(calls, { seed: 9, numRuns: RUNS }).entries()) {
      const url = `${path.replace(/:\w+/, () => escaped(call.param))}?${new URLSearchParams(Object.entries(call.query ?? {}))}`;
      const sent = upload
        ? [call.body]
        : [JSON.stringify(call.body), { 'content-type': 'application/json' }];
      const { status } = await callers[at % callers.length].call(method)(url, ...sent);
      expect(status, `${method} ${url} ${sent[0]}`.slice(0, 2000)).not.toBe(500);
      if (status === 200) successes.add(key);
    }
  }
  // A fuzzer that never got past validation would prove little.
  expect(successes.size).toBeGreaterThan(keys.length * 0.6);
});
