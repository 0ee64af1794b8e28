import { PASSWORD } from '../server/test/actors.ts';
import { day } from '../server/test/day.ts';
import { photoForm } from '../server/test/photos.ts';
import { expect, test } from './support/fixtures.ts';
import { button, expectAccessible, fill, heading, link, PHONE, signIn } from './support/page.ts';

test('two colleagues clear the day from the dashboard, which follows them live', async ({
  page,
  product,
  home,
  device,
}) => {
  const { owner, id } = home;
  const manager = await product.host('manager');
  await product.appoint(owner, manager, id);
  await product.essentials(owner, id, { wifiPassword: 'low-tide-lantern' }, { timeZone: 'UTC' });
  await owner.post('/api/saved-replies', {
    title: 'Way in',
    text: 'Hello {{name}}, use {{doorCode}}.',
  });
  await signIn(page, owner, '/dashboard');
  await expect(page.getByText('Nothing needs you right now.')).toBeVisible();

  const guest = await product.guest(
    await product.stay(owner, id, day(5), day(8), { guestName: 'Mara', doorCode: '7391' }),
  );
  await guest.ask('The shower is broken');
  await button(page, 'Reply').click();
  await expect(page.getByText('Door code hidden').last()).toBeVisible();
  await button(page, 'Make a task').click();
  await button(page, 'Private note').click();
  await fill(page, { 'Only the team sees this': 'Plumber is booked' });
  await button(page, 'Save').click();
  await expect(page.getByRole('log').getByText('Plumber is booked')).toBeVisible();

  const colleague = await device({ viewport: PHONE });
  await signIn(colleague, manager, `/inbox/${guest.thread_id}`);
  await button(colleague, 'Saved replies').click();
  await colleague.getByRole('button', { name: /Way in/ }).click();
  await expect(colleague.getByLabel('Your reply')).toHaveValue('Hello Mara, use {{doorCode}}.');
  await expect(button(colleague, 'Send')).toBeDisabled();
  await expect(page.getByText('manager is replying…')).toBeVisible();
  await expectAccessible(page);
  await fill(colleague, { 'Your reply': 'We are on it.' });
  await button(colleague, 'Send').click();
  await expect(page.getByText('manager is replying…')).toBeHidden();

  await button(page, 'Back').click();
  await expect(heading(page, 'Guests waiting')).toBeHidden();
  await button(page, 'Done').click();
  await button(page, 'Tell the guest').click();
  await expect(page.getByText('Nothing needs you right now.')).toBeVisible();
  const said = (await guest.history()).messages.filter(({ type }) => type === 'host');
  expect(said.map(({ content }) => content)).toEqual([
    'We are on it.',
    expect.stringContaining('taken care of'),
  ]);
});

test("a cleaner works through a turnover in their phone's language, until their link is revoked", async ({
  product,
  home,
  device,
  errors,
}) => {
  const { owner, id } = home;
  await product.essentials(owner, id, {}, { timeZone: 'UTC' });
  await product.stay(owner, id, day(-2), day(0));
  const cleaner = await product.succeed(
    owner.post('/api/cleaners', { name: 'Marek', propertyIds: [id] }),
  );
  const phone = await device({ viewport: PHONE, locale: 'pl-PL' });
  await phone.goto(cleaner.url);
  await expect(phone.locator('html')).toHaveAttribute('lang', 'pl');
  await phone.getByRole('combobox').selectOption('en');
  await phone.getByText('Checklist (0 of 7)').click();
  await phone.getByLabel('Clean the bathroom').check();
  await expectAccessible(phone);

  // The words arrive, and the photo does not.
  errors.allow(/\/photo/, /status of 404/);
  await phone.route('**/photo?*', (route) => route.abort(), { times: 1 });
  await button(phone, 'Report a problem').first().click();
  await fill(phone, { 'What is wrong?': 'Cracked window' });
  const buffer = Buffer.from(await (await photoForm()).get('file').arrayBuffer());
  await phone
    .locator('[type=file]')
    .setInputFiles({ name: 'window.jpg', mimeType: 'image/jpeg', buffer });
  await button(phone, 'Send').click();
  await expect(phone.getByText('the photo was not')).toBeVisible();
  await button(phone, 'Send').click();
  await button(phone, 'Done').click();
  await expect(phone.getByText('Finished')).toBeVisible();
  const { tasks, turnovers } = await product.succeed(owner.get('/api/today'));
  expect(tasks).toMatchObject([{ text: 'Cracked window', hasPhoto: true }]);
  expect(turnovers).toMatchObject([
    {
      doneBy: 'Marek',
      checklist: expect.arrayContaining([{ item: 'ready.bathroom', isChecked: true }]),
    },
  ]);

  await owner.delete(`/api/cleaners/${cleaner._id}`);
  await button(phone, 'Not done yet').click();
  await expect(phone.getByText('This link no longer works')).toBeVisible();
  await expect(phone.getByText('Test Cottage')).toBeHidden();
});

test.describe('in a British browser', () => {
  test.use({ locale: 'en-GB' });

  test('homes are grouped and edited together, a newcomer joins the group, and the chosen home is kept', async ({
    page,
    product,
    home,
    device,
    errors,
  }) => {
    const { owner, id } = home;
    const attic = await product.home(owner, { name: 'Ático', timeZone: 'UTC', country: 'PT' });
    await product.stay(owner, attic, '2099-03-10', '2099-03-14', { guestName: 'Mara' });
    await signIn(page, owner, '/properties');
    await expect(page.getByRole('heading', { level: 3 })).toHaveText(['Ático', 'Test Cottage']);
    await expect(page.getByText('€0.00')).toBeVisible();
    await expect(page.getByText(/Empty until Tue,? 10 Mar/)).toBeVisible();

    await button(page, 'Edit essentials').click();
    await button(page, 'Wi-Fi').click();
    await fill(page, { 'Ático: Wi-Fi network': 'Roof', 'Test Cottage: Wi-Fi network': 'Garden' });
    await product.essentials(owner, attic, { wifiName: 'Theirs' });
    errors.allow(/status of 412/);
    await button(page, 'Save 2 properties').click();
    await expect(page.getByText('Saved meanwhile: Theirs')).toBeVisible();
    await button(page, 'Save 2 properties').click();
    await expect(button(page, 'Save 2 properties')).toBeHidden();
    expect((await owner.get('/api/essentials')).body.map(({ facts }) => facts.wifiName)).toEqual([
      'Roof',
      'Garden',
    ]);

    await button(page, 'New group').click();
    await fill(page, { Name: 'Lisbon' });
    await page.getByRole('checkbox', { name: 'Ático' }).check();
    await button(page, 'Save').click();
    await link(page, 'Invitations').click();
    await fill(page, { 'Search users': 'nina@example.com' });
    await button(page, 'Lisbon').click();
    await button(page, 'Send invitation').click();
    await expect(heading(page, 'To nina@example.com')).toBeVisible();

    const nina = await device();
    await nina.goto((await product.lastMail('nina@example.com')).link);
    await fill(nina, { Username: 'nina', Password: PASSWORD, 'Confirm password': PASSWORD });
    await button(nina, 'Create account and join').click();
    await expect(nina).toHaveURL('/dashboard');
    const [group] = await product.succeed(owner.get('/api/groups'));
    await owner.put(`/api/groups/${group._id}`, { propertyIds: [attic, id] });
    await link(nina, 'Properties').click();
    await nina.getByRole('link', { name: /Test Cottage/ }).click();
    await expect(nina.getByText('Where can we park?')).toBeVisible();
    await link(nina, 'Access codes').click();
    await expect(nina).toHaveURL(`/qrcodes/${id}`);
  });
});
