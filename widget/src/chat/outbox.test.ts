import { expect, test } from 'vitest';
import { stubStorage } from '../../test/fake-storage.ts';
import { Outbox } from './outbox.ts';

const texts = (outbox) => outbox.items.map(({ message }) => message);

test('the same words twice are two messages, and are acknowledged one by one', () => {
  stubStorage();
  const outbox = new Outbox('key');
  outbox.add({ message: 'Hello?' });
  outbox.add({ message: 'Hello?', askHost: true });
  const [first, second] = outbox.items;
  outbox.remove([first]);
  expect(outbox.items).toEqual([second]);
  expect(second).toMatchObject({ message: 'Hello?', askHost: true });
});

test("two tabs share one queue, and neither overwrites the other's messages", () => {
  stubStorage();
  const [tab, otherTab] = [new Outbox('key'), new Outbox('key')];
  tab.add({ message: 'One' });
  const sending = tab.items;
  otherTab.add({ message: 'Two' });
  tab.add({ message: 'Three' });
  tab.remove(sending);
  expect(texts(otherTab)).toEqual(['Two', 'Three']);
});

test('a reply, which has no client id, acknowledges nothing', () => {
  stubStorage();
  const outbox = new Outbox('key');
  outbox.add({ message: 'One' });
  outbox.remove([{}, { clientMessageId: 'of-another-message' }]);
  expect(texts(outbox)).toEqual(['One']);
});

test('an empty outbox leaves nothing on the device', () => {
  const device = stubStorage();
  const outbox = new Outbox('key');
  outbox.add({ message: 'One' });
  outbox.remove(outbox.items);
  expect(device.values.size).toBe(0);
});

test('full storage loses no message, and is written again once it has room', () => {
  const device = stubStorage();
  const outbox = new Outbox('key');
  outbox.add({ message: 'One' });
  device.isFull = true;
  outbox.add({ message: 'Two' });
  expect(texts(outbox)).toEqual(['One', 'Two']);

  device.isFull = false;
  outbox.add({ message: 'Three' });
  expect(JSON.parse(device.values.get('key'))).toHaveLength(3);
});

test.each(['[{"message":"cut of', 'null', '{}', '[null]', '[{"message":7}]'])(
  'a stored %s reads as empty, and blocks no new message',
  (corrupt) => {
    stubStorage().values.set('key', corrupt);
    const outbox = new Outbox('key');
    expect(outbox.items).toEqual([]);
    outbox.add({ message: 'One' });
    expect(texts(outbox)).toEqual(['One']);
  },
);
