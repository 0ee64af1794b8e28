import type { StayEnd } from '@porchlight/shared/contract';
import { LANGUAGES, type Language } from '@porchlight/shared/i18n/languages';
import { timedText } from '@porchlight/shared/i18n/timed-texts';
import { STAY_ENDS } from '@porchlight/shared/rules/stay-phase';
import { fillTemplate, hasPlaceholder } from '@porchlight/shared/rules/templates';
import type { KnownCodes } from '../../assistant/codes/known-codes.ts';
import type { Db } from '../../db/schema.ts';
import { BLANK, maskCodes } from '../../domain/knowledge/gate.ts';
import { codesAt } from '../../domain/knowledge/secrets.ts';
import { StayTimes } from '../../domain/knowledge/stay-times.ts';
import { type OwnedTemplate, secretFacts } from '../../domain/knowledge/templates.ts';
import { stayUrl } from '../../domain/stays/access-codes.ts';
import type { Situation } from './plan.ts';

/** Words the templates for one stay. No secret gets into them, in the chat or in a mail. */
export class Wording {
  private constructor(
    private readonly situation: Situation,
    private readonly codes: KnownCodes,
    readonly link: string,
    /** The guest's, as far as it is known. */
    readonly language: Language,
  ) {}

  static async of(db: Db, publicUrl: string, situation: Situation): Promise<Wording> {
    const { stay, property } = situation;
    const thread = await db
      .selectFrom('threads')
      .select('language')
      .where('guestId', '=', stay.id)
      .executeTakeFirst();
    const language = stay.language ?? thread?.language ?? property.language;
    return new Wording(
      situation,
      await codesAt(db, property),
      await stayUrl(db, publicUrl, stay.id),
      language,
    );
  }

  /** The guest's language if the template has it, or else the home's, or any. */
  languageOf(template: OwnedTemplate): Language {
    const wanted = [this.language, this.situation.property.language, ...LANGUAGES];
    return wanted.find((it) => template.texts[it] ?? template.readyTexts[it]) ?? 'en';
  }

  /** For the conversation, in each language that the template has. */
  all(template: OwnedTemplate): Partial<Record<Language, string>> {
    const texts = LANGUAGES.map((language) => [
      language,
      this.fill(this.textOf(template, language), language),
    ]);
    return Object.fromEntries(texts.filter(([, text]) => text));
  }

  /** The days and times that the template names, as they are now. */
  timesIn(template: OwnedTemplate): Partial<Record<StayEnd, string>> {
    const named = STAY_ENDS.filter((end) =>
      LANGUAGES.some((it) => hasPlaceholder(this.textOf(template, it), end)),
    );
    return Object.fromEntries(named.map((end) => [end, this.times.stampOf(end)]));
  }

  /** For a mail or a messenger, where the link is what the message is for. */
  withLink(template: OwnedTemplate): string {
    const language = this.languageOf(template);
    const text = this.textOf(template, language);
    const filled = this.fill(text, language);
    if (hasPlaceholder(text, 'link')) return filled;
    return `${filled}\n\n${timedText(this.language, 'mail.link', { link: this.link })}`;
  }

  private get times(): StayTimes {
    return new StayTimes(this.situation.stay, this.situation.property, { clearance: 'guest' });
  }

  private textOf({ texts, readyTexts }: OwnedTemplate, language: Language): string {
    const written = texts[language];
    if (!written) return readyTexts[language] ?? '';
    // Saving refuses these, but a home may have come by them since.
    const blanked = secretFacts(this.situation.property).reduce(
      (text, it) => text.replaceAll(it, BLANK),
      written,
    );
    return maskCodes(blanked, this.codes);
  }

  private fill(text: string, language: Language): string {
    const { stay, property } = this.situation;
    return fillTemplate(text, {
      name: stay.guestName,
      property: property.name,
      link: this.link,
      checkIn: this.times.say('checkIn', language),
      checkOut: this.times.say('checkOut', language),
      reviewLink: property.reviewUrl,
    });
  }
}
