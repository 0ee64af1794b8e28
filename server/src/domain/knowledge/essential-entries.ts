import type { HostContact } from '@porchlight/shared/contract';
import { LANGUAGES, type Language } from '@porchlight/shared/i18n/languages';
import { type ServerTextKey, serverText } from '@porchlight/shared/i18n/server-texts';
import { DOOR_CODE, type FactName, type Facts } from '@porchlight/shared/rules/facts';
import { narrowest, type Visibility } from '@porchlight/shared/rules/visibility';
import type { Row } from '../../db/schema.ts';
import { factsOf } from '../properties/properties.ts';
import type { Knowledge } from './entries.ts';

type SubjectOf<Key> = Key extends `essential.${infer Name}.question` ? Name : never;
type Subject = SubjectOf<ServerTextKey>;
type Answer = (language: Language) => string;

const sayClock = (clock: string, language: Language) =>
  new Date(`2000-01-01T${clock}Z`).toLocaleTimeString(language, {
    timeStyle: 'short',
    timeZone: 'UTC',
  });

/** For each subject that the facts can answer: the facts that it tells, and its words. */
function answersFrom(facts: Facts): [Subject, FactName[], Answer | string | undefined][] {
  const { address, checkIn, checkOut, wifiName, wifiPassword, access } = facts;
  const say =
    (key: ServerTextKey, value: string | Answer): Answer =>
    (language) =>
      serverText(language, key, { value: typeof value === 'string' ? value : value(language) });
  const wifi = [
    wifiName && say('essential.wifi.name', wifiName.value),
    wifiPassword && say('essential.wifi.password', wifiPassword.value),
  ].flatMap((line) => line ?? []);
  const code = say('essential.doorCode.answer', DOOR_CODE);

  return [
    ['address', ['address'], address && say('essential.address.answer', address.value)],
    [
      'checkIn',
      ['checkIn'],
      checkIn && say('essential.checkIn.answer', (language) => sayClock(checkIn.value, language)),
    ],
    [
      'checkOut',
      ['checkOut'],
      checkOut &&
        say('essential.checkOut.answer', (language) => sayClock(checkOut.value, language)),
    ],
    [
      'wifi',
      ['wifiName', 'wifiPassword'],
      wifi[0] && ((language) => wifi.map((line) => line(language)).join('\n')),
    ],
    // Always there, since a stay may bring a code of its own.
    ['doorCode', [], (language) => [access?.value, code(language)].filter(Boolean).join('\n\n')],
    ['access', ['access'], access?.value],
    ['parking', ['parking'], facts.parking?.value],
    ['contact', ['contact'], facts.contact?.value],
  ];
}

function entryOn(subject: Subject, answer: Answer | string, visibility: Visibility): Knowledge {
  const textIn = (language: Language) => ({
    question: serverText(language, `essential.${subject}.question`),
    answer: typeof answer === 'string' ? answer : answer(language),
    stale: false,
  });
  const alsoAsked = subject === 'doorCode' ? LANGUAGES : [];
  return {
    ...textIn('en'),
    _id: `essential:${subject}`,
    essential: typeof answer === 'string' ? 'own-words' : 'worded',
    yieldsToDoorCode: subject === 'access',
    visibility,
    phrasings: alsoAsked.map((language) => serverText(language, 'essential.access.question')),
    translations: Object.fromEntries(LANGUAGES.map((language) => [language, textIn(language)])),
    photoIds: [],
  };
}

/** The essentials as FAQs in every language, so that one search serves both. */
export function essentialEntries(property: Pick<Row<'properties'>, 'facts'>): Knowledge[] {
  const facts = factsOf(property);
  return answersFrom(facts).flatMap(([subject, told, answer]) => {
    const visibility = narrowest(told.flatMap((name) => facts[name]?.visibility ?? []));
    return answer ? entryOn(subject, answer, visibility) : [];
  });
}

/** The host's phone number as an answer, for a reader who is shown it. */
export function phoneEntry(
  { contactPublic }: Pick<Row<'properties'>, 'contactPublic'>,
  contact: HostContact | undefined,
): Knowledge | undefined {
  if (!contact?.phone) return undefined;
  const { name, phone } = contact;
  const answer: Answer = (language) => serverText(language, 'essential.phone', { name, phone });
  const entry = entryOn('contact', answer, contactPublic ? 'public' : 'guest');
  return { ...entry, _id: 'essential:phone' };
}
