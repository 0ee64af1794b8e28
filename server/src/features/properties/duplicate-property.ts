import { holdsDoorCode } from '@porchlight/shared/rules/door-code';
import type { Db, Row } from '../../db/schema.ts';
import { factsOf } from '../essentials/facts.ts';
import { contentOf } from '../faqs/faq-rows.ts';
import { readFaqs, reviseFaqs } from '../faqs/faq-store.ts';
import { createProperty } from './edit-properties.ts';

/** The way into one home must not reach another's guests, so nothing about it is copied. */
export function duplicateProperty(
  db: Db,
  owner: Row<'users'>,
  source: Row<'properties'>,
  names: { name: string; location: string },
): Promise<string> {
  const { propertyType, language, country, timeZone } = source;
  const { address: _address, access: _access, doorCode: _doorCode, ...facts } = factsOf(source);
  const { contactName, contactPhone, contactPublic, opensHoursBefore, platformSafe } = source;

  return db.transaction().execute(async (tx) => {
    const { id: propertyId } = await createProperty(tx, owner, {
      ...names,
      propertyType,
      language,
      country,
      timeZone,
    });
    await tx
      .updateTable('properties')
      .set({
        contactName,
        contactPhone,
        contactPublic,
        opensHoursBefore,
        platformSafe,
        facts: JSON.stringify(facts),
      })
      .where('id', '=', propertyId)
      .execute();

    const faqs = (await readFaqs(tx, source.id)).filter(
      (faq) =>
        (faq.shared && !faq.overridden) || (faq.visibility !== 'stay' && !holdsDoorCode(faq)),
    );
    for (const { _id: faqId } of faqs.filter(({ shared }) => shared)) {
      await tx.insertInto('propertyFaqs').values({ propertyId, faqId, position: 0 }).execute();
    }
    await reviseFaqs(tx, { propertyId, editor: owner }, () =>
      faqs.map((faq) => (faq.shared ? faq : contentOf(faq))),
    );

    await tx
      .insertInto('propertyTours')
      .columns(['propertyId', 'tourId'])
      .expression((eb) =>
        eb
          .selectFrom('propertyTours')
          .select([eb.val(propertyId).as('copy'), 'tourId'])
          .where('propertyId', '=', source.id),
      )
      .execute();
    await tx
      .insertInto('propertyExtras')
      .columns(['propertyId', 'extraId'])
      .expression((eb) =>
        eb
          .selectFrom('propertyExtras')
          .select([eb.val(propertyId).as('copy'), 'extraId'])
          .where('propertyId', '=', source.id),
      )
      .execute();
    return propertyId;
  });
}
