import type { Language } from '@porchlight/shared/i18n/languages';
import type { Db, Row } from '../../db/schema.ts';
import { sayIn } from './in-language.ts';
import { offersAt } from './offers.ts';
import { offerSource } from './sources.ts';

type Request = Pick<Row<'requests'>, 'kind' | 'propertyId' | 'subjectId' | 'title'>;

/** A request's title for its guest. It is translated while its offer still has that name. */
export async function titleIn(
  db: Db,
  language: Language,
  { kind, propertyId, subjectId, title }: Request,
): Promise<string> {
  const offer = (await offersAt(db, kind, propertyId)).find(
    ({ id, name }) => id === subjectId && name === title,
  );
  if (!offer) return title;
  const source = offerSource(kind, offer.id, offer);
  return (await sayIn(db, language, [source]))(source).parts[0] ?? title;
}
