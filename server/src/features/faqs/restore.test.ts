import fc from 'fast-check';
import { expect, test } from 'vitest';
import { refusal, startWithHome } from '../../../test/start-app.ts';

const faqOf = (name) => ({
  question: `${name}?`,
  answer: `About ${name}.`,
  translations: { de: { question: `${name} auf Deutsch?`, answer: 'Ja.' } },
});

async function startEditing() {
  const w = await startWithHome({ faqs: [] });
  const homes = [w.propertyId, await w.home(w.owner, { faqs: [] })];
  const get = (path) => w.succeed(w.owner.get(path));
  const save = (propertyId, questions) =>
    w.succeed(w.owner.post('/api/faq', { propertyId, questions }));
  return {
    ...w,
    homes,
    get,
    save,
    list: (home) => get(`/api/faq/${home}`),
    share: (faq) => w.succeed(w.owner.post('/api/shared-faqs', { ...faq, propertyIds: homes })),
    history: (home) => get(`/api/faq/history${home ? `?propertyId=${home}` : ''}`),
    restore: (propertyId, { faqId, _id: revisionId }) =>
      w.succeed(w.owner.post('/api/faq/restore', { propertyId, faqId, revisionId })),
  };
}

const change = fc.record(
  {
    answer: fc.constantFrom('Yes.', 'No.', 'Ask next door.'),
    visibility: fc.constantFrom('public', 'guest', 'stay'),
    phrasings: fc.subarray(['Another way to ask']),
  },
  { requiredKeys: [] },
);
const edit = fc.record({
  kind: fc.constantFrom('change', 'delete', 'follow', 'change shared', 'delete shared'),
  home: fc.nat(1),
  picks: fc.uniqueArray(fc.nat(5), { minLength: 1, maxLength: 3 }),
  change,
  ticked: fc.subarray([0, 1]),
  isKept: fc.boolean(),
});

/** Makes an edit, and returns the property in whose history it is, if it is in one. */
async function apply(w, { kind, home, picks, change, ticked }) {
  const propertyId = w.homes[home];
  if (kind.endsWith('shared')) {
    const all = await w.get('/api/shared-faqs');
    const faq = all[picks[0] % all.length];
    const path = `/api/shared-faqs/${faq?._id}`;
    const edited = { ...faq, ...change, propertyIds: ticked.map((at) => w.homes[at]) };
    if (faq)
      await w.succeed(kind === 'delete shared' ? w.owner.delete(path) : w.owner.put(path, edited));
    return undefined;
  }
  const faqs = await w.list(propertyId);
  const picked = faqs.filter((_, at) => picks.includes(at));
  if (kind === 'follow') {
    for (const { _id } of faqs.filter(({ overridden }) => overridden))
      await w.succeed(w.owner.post(`/api/shared-faqs/${_id}/follow`, { propertyId }));
  } else {
    const edited = (faq) => (kind === 'delete' ? [] : { _id: faq._id, ...change });
    await w.save(
      propertyId,
      faqs.flatMap((faq) => (picked.includes(faq) ? edited(faq) : faq)),
    );
  }
  return propertyId;
}

test('restoring gives back exactly what was there, after any edit, and however often', async () => {
  const w = await startEditing();
  const everything = async () => ({
    lists: await Promise.all(w.homes.map(w.list)),
    shared: (await w.get('/api/shared-faqs')).map(({ updatedAt: _, ...faq }) => ({
      ...faq,
      propertyIds: faq.propertyIds.toSorted(),
      overriddenAt: faq.overriddenAt.toSorted(),
    })),
  });
  let restored = 0;

  await fc.assert(
    fc.asyncProperty(fc.array(edit, { minLength: 6, maxLength: 6 }), async (edits) => {
      await w.db.deleteFrom('faqs').execute();
      await w.db.deleteFrom('faqRevisions').execute();
      for (const name of ['Bins', 'Pets', 'Pool']) {
        await w.share(faqOf(name));
        for (const home of w.homes)
          await w.save(home, [...(await w.list(home)), faqOf(`Our ${name}`)]);
      }
      for (const step of edits) {
        const before = await everything();
        const known = (await Promise.all([undefined, ...w.homes].map(w.history)))
          .flat()
          .map(({ _id }) => _id);
        const home = await apply(w, step);
        const revisions = (await w.history(home)).filter(({ _id }) => !known.includes(_id));
        for (const revision of [...revisions, ...revisions]) await w.restore(home, revision);
        expect(await everything()).toEqual(before);
        restored += revisions.length;
        if (step.isKept) await apply(w, step);
      }
    }),
    { seed: 1, numRuns: 12 },
  );
  expect(restored).toBeGreaterThan(40);
});

test('an older version of a restored FAQ replaces it, and a hidden shared one follows again', async () => {
  const w = await startEditing();
  const [home] = w.homes;
  const shared = await w.share(faqOf('Bins'));
  const [, own] = await w.save(home, [shared, faqOf('Pets')]);
  await w.save(home, [shared, { ...own, answer: 'Dogs only.' }]);
  const [older] = await w.history(home);
  await w.save(home, []);
  await w.owner.put(`/api/shared-faqs/${shared._id}`, {
    ...faqOf('Bins'),
    answer: 'Fridays.',
    propertyIds: [w.homes[1]],
  });

  for (const { _id: faqId } of [own, shared]) await w.restore(home, { faqId });
  await w.restore(home, older);
  expect(await w.list(home)).toMatchObject([
    { _id: shared._id, answer: 'Fridays.', shared: true, overridden: false },
    own,
  ]);
});

test("an override is in its property's history, and comes back from there after its FAQ is deleted", async () => {
  const w = await startEditing();
  const [home] = w.homes;
  const { _id } = await w.share(faqOf('Bins'));
  const before = await w.save(home, [{ _id, answer: 'Mondays here.' }]);
  await w.owner.delete(`/api/shared-faqs/${_id}`);
  await w.restore(home, (await w.history(home))[0]);
  expect(await w.list(home)).toEqual(before);
  expect(await w.restore(undefined, { faqId: _id })).toEqual({
    isNarrowed: false,
    propertyCount: 2,
  });
  expect(await w.list(home)).toEqual(before);
});

test('a save from before a property hid the FAQ is refused, and does not bring it back', async () => {
  const w = await startEditing();
  const shared = await w.share(faqOf('Bins'));
  await w.save(w.homes[0], []);
  expect(await w.owner.put(`/api/shared-faqs/${shared._id}`, shared)).toMatchObject(
    refusal(412, 'STALE_VERSION'),
  );
});

test('a deleted FAQ comes back for its audience, unless its number has become the door code', async () => {
  const w = await startEditing();
  const [home] = w.homes;
  const [{ _id: faqId }] = await w.save(home, [
    { question: 'Bike lock code?', answer: 'The code is 7315.', visibility: 'guest' },
  ]);
  await w.save(home, []);
  expect(await w.restore(home, { faqId })).toMatchObject({ isNarrowed: false });
  await w.save(home, []);
  await w.essentials(w.owner, home, { doorCode: '7315' });
  expect(await w.restore(home, { faqId })).toMatchObject({ isNarrowed: true });
  expect(await w.list(home)).toMatchObject([{ visibility: 'stay' }]);
});

test('a revision from before placements were kept restores too', async () => {
  const w = await startEditing();
  const [home] = w.homes;
  const before = await w.save(home, [await w.share(faqOf('Bins')), faqOf('Pets')]);
  await w.save(home, []);
  await w.db.updateTable('faqRevisions').set({ placements: null }).execute();
  for (const { _id: faqId } of before) await w.restore(home, { faqId });
  expect(await w.list(home)).toEqual(before);
});

test('giving an FAQ back to a property leaves the answer that was written since', async () => {
  const w = await startEditing();
  const shared = await w.share(faqOf('Smoking'));
  const edit = (answer) =>
    w.owner.put(`/api/shared-faqs/${shared._id}`, {
      ...faqOf('Smoking'),
      answer,
      propertyIds: [w.homes[0]],
    });
  await edit(shared.answer);
  const [unticking] = await w.history();
  await edit('Never.');
  await w.restore(undefined, unticking);
  for (const home of w.homes) expect(await w.list(home)).toMatchObject([{ answer: 'Never.' }]);
});
