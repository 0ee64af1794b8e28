import { day } from '../server/test/day.ts';
import { blankImage } from '../server/test/photos.ts';
import { expect, test } from './support/fixtures.ts';
import {
  ask,
  button,
  expectAccessible,
  fill,
  heading,
  link,
  PHONE,
  signIn,
} from './support/page.ts';

test('a platform guest goes from the arrival link to "We have left", and the host only approves', async ({
  page,
  device,
  product,
  home,
  errors,
}) => {
  errors.allow(/status of 400/);
  const { owner, id } = home;
  const settings = `/api/guest-page/${id}`;
  await product.essentials(
    owner,
    id,
    {
      doorCode: '1357',
      checkIn: '00:00',
      checkOut: '11:00',
      departure: '- Close the windows\n- Leave the key',
    },
    { timeZone: 'UTC' },
  );
  await product.succeed(owner.put(settings, { arrivalForm: 'required' }));
  await product.succeed(
    owner.post('/api/extras', {
      kind: 'late-check-out',
      name: 'Late check-out',
      price: { amount: 20, currency: 'EUR' },
      paymentUrl: 'https://example.com/pay',
      propertyIds: [id],
    }),
  );
  const stay = await product.stay(owner, id, day(-1), day(3), {
    guestName: 'Mara',
    bookingCode: 'HMAB12CD34',
  });
  await product.stay(owner, id, day(3), day(5), { checkInTime: '13:00' });

  const guest = await device({ viewport: PHONE, locale: 'en-GB' });
  await guest.goto((await product.succeed(owner.post(`${settings}/arrival-link`))).url);
  for (const code of ['HMAB12CD35', 'hmab 12cd34']) {
    await fill(guest, { 'Booking code': code });
    await button(guest, 'Unlock').click();
    await expect(
      code.endsWith('5') ? guest.getByRole('alert') : heading(guest, 'Welcome, Mara'),
    ).toBeVisible();
  }
  await expect(link(guest, 'Call Front desk').first()).toBeVisible();
  await button(guest, 'Fill in the form').click();
  await fill(guest, { 'Arrival time': '18:30', 'Number of guests': '2' });
  await button(guest, 'Send to the host').click();
  await expect(guest.getByRole('alert')).toHaveText('Please accept the house rules.');
  await expectAccessible(guest);
  await guest.getByLabel('I accept the house rules').check();
  await button(guest, 'Send to the host').click();
  await expect(guest.getByText('1357')).toBeVisible();

  await guest.getByRole('button', { name: /^Late check-out/ }).click();
  await button(guest, 'Request').click();
  await expect(guest.getByText('Waiting', { exact: true })).toBeVisible();
  await signIn(page, owner, '/inbox/requests');
  await fill(page, { 'Check-out by': '14:00' });
  await expect(page.getByRole('alert')).toContainText('This clashes');
  await button(page, 'Approve').click();
  await expect(link(guest, 'Open the payment page')).toHaveAttribute(
    'href',
    'https://example.com/pay',
  );
  await expectAccessible(guest);

  const partner = await device({ viewport: PHONE, locale: 'en-GB' });
  await partner.goto(stay.url);
  await expect(partner.getByText(/by 2:00\spm/)).toBeVisible();
  await expect(await ask(partner, 'When do we have to leave?')).toContainText(/2:00\sPM/);
  await button(partner, 'More options').click();
  const buffer = await blankImage().png().toBuffer();
  await partner
    .getByLabel('Send a photo')
    .setInputFiles({ name: 'tap.png', mimeType: 'image/png', buffer });
  await guest.getByRole('button', { name: /^Chat/ }).click();
  await expect(guest.getByRole('img', { name: 'The photo that you sent' })).toHaveAttribute(
    'width',
    '40',
  );
  await link(page, 'Test Cottage').click();
  await expect(page.getByRole('img', { name: "The guest's photo" })).toHaveJSProperty(
    'naturalWidth',
    40,
  );

  await guest.goBack();
  await guest.clock.setFixedTime(`${day(2)}T19:00:00Z`);
  await button(guest, 'Guide').click();
  await button(guest, 'Home').click();
  await guest.getByLabel('Close the windows').check();
  await button(guest, 'We have left').click();
  await expect(guest.getByText('your host can see that you have left')).toBeVisible();
  expect((await owner.get(`/api/stays/${stay._id}`)).body.leftAt).not.toBeNull();
});

test('a host words a message, brings in a sheet, and sends by hand where there is no address', async ({
  page,
  product,
  home,
}) => {
  await product.essentials(home.owner, home.id, {}, { timeZone: 'UTC' });
  await signIn(page, home.owner, '/stays/messages');
  await button(page, 'Edit: Welcome').click();
  await button(page, 'DE').click();
  await fill(page, { 'Text (Deutsch)': 'Servus {{doorCode}}' });
  await button(page, 'Save').click();
  await expect(page.getByRole('alert')).toContainText('“doorCode” is not a placeholder');
  await fill(page, { 'Text (Deutsch)': 'Servus ' });
  await button(page, "+ Guest's name").click();
  await expectAccessible(page);
  await button(page, 'Save').click();
  await expect(page.getByRole('dialog')).toHaveCount(0);

  await button(page, 'Import').click();
  const rows = [
    'Guest;Check-in;Check-out;E-mail;Phone;Language',
    `Mara;${day(1)};${day(2)};mara@example.com;;Deutsch`,
    `Ivo;${day(2)};${day(4)};;+44 7700 900456;de`,
  ];
  await page.locator('[type=file]').setInputFiles({
    name: 'stays.csv',
    mimeType: 'text/csv',
    buffer: Buffer.from(rows.join('\n')),
  });
  await button(page, 'Import 2').click();
  await expect
    .poll(async () => (await product.lastMail('mara@example.com'))?.text)
    .toMatch(/^Servus Mara\n/);

  await page.goto('/stays');
  await page.getByText(/^Welcome · Test Cottage · Ivo/).click();
  await expect(link(page, 'WhatsApp')).toHaveAttribute(
    'href',
    /^https:\/\/wa.me\/447700900456\?text=Servus%20Ivo.*guest-chat/,
  );
  await button(page, 'I have sent it').click();
  await expect(page.getByText(/^Welcome · Test Cottage · Ivo/)).toHaveCount(0);

  await page.goto((await product.lastMail('mara@example.com')).text.match(/\S+stop-mail\S+/)[0]);
  await page.getByRole('button').click();
  await expect(page.getByRole('button')).toHaveCount(0);
  expect(
    (await home.owner.get(`/api/stays?from=${day(1)}&to=${day(1)}`)).body[0].mailStoppedAt,
  ).not.toBeNull();
});
