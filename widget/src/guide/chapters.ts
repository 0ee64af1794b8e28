import type { Guide } from '@porchlight/shared/contract';
import { fold } from '@porchlight/shared/rules/fold';
import { SECTIONS, type Section } from '@porchlight/shared/rules/sections';

type Fact = Guide['facts'][number];
type Detail = Guide['details'][number];

/** One section of the guide, with all that is in it. */
export interface Chapter extends Pick<Guide, 'facts' | 'details' | 'faqs'> {
  name: Section | 'amenities';
}

const FACT_SECTIONS: Record<Fact['name'], Section> = {
  address: 'arrival',
  directions: 'arrival',
  checkIn: 'arrival',
  access: 'arrival',
  doorCode: 'arrival',
  parking: 'transport',
  wifiName: 'wifi',
  wifiPassword: 'wifi',
  contact: 'help',
  checkOut: 'departure',
  departure: 'departure',
};

const RULE_SECTIONS: Partial<Record<Detail['name'], Section>> = {
  floor: 'arrival',
  parkingKind: 'transport',
  parkingPrice: 'transport',
  binDays: 'rubbish',
};

const sectionOfDetail = ({ group, name }: Detail) =>
  group ? 'amenities' : (RULE_SECTIONS[name] ?? 'rules');

interface Search {
  words: string;
  /** A section's or a fact's name, as the guest reads it. */
  title(name: Chapter['name'] | Fact['name'], of: 'section' | 'fact'): string;
}

/** "wifi" finds "Wi-Fi". */
const plain = (text: string) => fold(text).replaceAll('-', '');

/** The sections that have anything in them, or anything with all the words searched for. */
export function chaptersOf(guide: Guide, search?: Search): Chapter[] {
  const words = plain(search?.words ?? '').split(/\s+/);
  return [...SECTIONS, 'amenities' as const]
    .map((name): Chapter => {
      const has = (...texts: (string | undefined)[]) => {
        const text = plain([search?.title(name, 'section'), ...texts].join(' '));
        return words.every((word) => text.includes(word));
      };
      return {
        name,
        facts: guide.facts.filter(
          (it) => FACT_SECTIONS[it.name] === name && has(search?.title(it.name, 'fact'), it.value),
        ),
        details: guide.details.filter(
          (it) => sectionOfDetail(it) === name && has(it.label, it.text, it.note?.text),
        ),
        // A copy that an earlier release kept has no sections.
        faqs: guide.faqs.filter(
          (it) => (it.section ?? 'other') === name && has(it.question, it.answer),
        ),
      };
    })
    .filter(({ facts, details, faqs }) => facts.length + details.length + faqs.length > 0);
}
