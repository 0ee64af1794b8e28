import type { HostContact } from '@porchlight/shared/contract';
import { LANGUAGES, type Language } from '@porchlight/shared/i18n/languages';
import { type ServerTextKey, serverText } from '@porchlight/shared/i18n/server-texts';
import { DOOR_CODE, type FactName } from '@porchlight/shared/rules/facts';
import { narrowest, type Visibility } from '@porchlight/shared/rules/visibility';
import type { Row } from '../../db/schema.ts';
import { detailsOf, factsOf } from '../properties/properties.ts';
import { sayClock, sayDetail } from './detail-words.ts';
import type { Knowledge, Paragraph } from './entries.ts';
import { factSources, type Home, type Source } from './sources.ts';

type SubjectOf<Key> = Key extends `essential.${infer Name}.question` ? Name : never;
type Subject = SubjectOf<ServerTextKey>;
type Words = (language: Language) => string;

export const answerOf = (
  paragraphs: Paragraph[],
  language: Language,
  partsOf = (source: Source) => source.parts,
) =>
  paragraphs.flatMap((it) => (typeof it === 'function' ? it(language) : partsOf(it))).join('\n\n');

/** An entry in all languages at once. */
export function wordedEntry(
  id: string,
  question: Words,
  wording: Paragraph[],
  visibility: Visibility,
): Knowledge {
  const textIn = (language: Language) => ({
    question: question(language),
    answer: answerOf(wording, language),
    stale: false,
  });
  return {
    ...textIn('en'),
    _id: `essential:${id}`,
    essential: true,
    wording,
    visibility,
    phrasings: [],
    translations: Object.fromEntries(
      LANGUAGES.filter((it) => it !== 'en').map((language) => [language, textIn(language)]),
    ),
    photoIds: [],
  };
}

/** For each subject that the facts can answer: the facts that it tells, and its words. */
function answersFrom(home: Home): [Subject, FactName[], (Paragraph | undefined)[]][] {
  const { address, checkIn, checkOut, wifiName, wifiPassword } = factsOf(home);
  const details = detailsOf(home);
  const own = (name: FactName) => factSources(home).find((source) => source.name === name);
  const say =
    (key: ServerTextKey, value: string, format = (text: string, _: Language) => text): Words =>
    (language) =>
      serverText(language, key, { value: format(value, language) });
  const together = (lines: (Words | undefined)[], between: string): Words | undefined =>
    lines.some(Boolean)
      ? (language) => lines.flatMap((line) => line?.(language) ?? []).join(between)
      : undefined;
  const wifi = [
    wifiName && say('essential.wifi.name', wifiName.value),
    wifiPassword && say('essential.wifi.password', wifiPassword.value),
  ];
  const parking = [sayDetail(details, 'parkingKind'), sayDetail(details, 'parkingPrice')];

  return [
    ['address', ['address'], [address && say('essential.address.answer', address.value)]],
    ['checkIn', ['checkIn'], [checkIn && say('essential.checkIn.answer', checkIn.value, sayClock)]],
    [
      'checkOut',
      ['checkOut'],
      [checkOut && say('essential.checkOut.answer', checkOut.value, sayClock)],
    ],
    ['wifi', ['wifiName', 'wifiPassword'], [together(wifi, '\n')]],
    // Always there, since a stay may bring a code of its own.
    ['doorCode', [], [own('access'), say('essential.doorCode.answer', DOOR_CODE)]],
    ['access', ['access'], [own('access')]],
    ['parking', ['parking'], [together(parking, ' '), own('parking')]],
    ['contact', ['contact'], [own('contact')]],
    ['directions', ['directions'], [own('directions')]],
    ['departure', ['departure'], [own('departure')]],
  ];
}

export const questionOn = (subject: Subject) => (language: Language) =>
  serverText(language, `essential.${subject}.question`);

/** The essentials as FAQs in every language, so that one search serves both. */
export function essentialEntries(home: Home): Knowledge[] {
  const facts = factsOf(home);
  const { parkingKind, parkingPrice } = detailsOf(home);
  const marks: Partial<Record<Subject, Partial<Knowledge>>> = {
    access: { yieldsToDoorCode: true },
    doorCode: { phrasings: LANGUAGES.map(questionOn('access')) },
    parking: {
      detail: (parkingKind ?? parkingPrice) && {
        name: 'parkingKind',
        hasNote: true,
        isMissing: false,
      },
    },
  };
  return answersFrom(home).flatMap(([subject, told, paragraphs]) => {
    const wording = paragraphs.filter((it) => it !== undefined);
    const visibility = narrowest(told.flatMap((name) => facts[name]?.visibility ?? []));
    if (wording.length === 0) return [];
    return { ...wordedEntry(subject, questionOn(subject), wording, visibility), ...marks[subject] };
  });
}

/** The host's phone number as an answer, for a reader who is shown it. */
export function phoneEntry(
  { contactPublic }: Pick<Row<'properties'>, 'contactPublic'>,
  contact: HostContact | undefined,
): Knowledge | undefined {
  if (!contact?.phone) return undefined;
  const { name, phone } = contact;
  const answer: Words = (language) => serverText(language, 'essential.phone', { name, phone });
  return wordedEntry('phone', questionOn('contact'), [answer], contactPublic ? 'public' : 'guest');
}
