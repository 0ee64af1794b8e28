import { type CleanerTextKey, cleanerText } from '@porchlight/shared/i18n/cleaner-texts';
import type { Placeholders } from '@porchlight/shared/i18n/fill';
import type { Language } from '@porchlight/shared/i18n/languages';
import { toast } from 'sonner';
import { hasCode } from '../../lib/explain.ts';
import { formatsIn } from '../../lib/format.ts';
import { localeFor } from '../../lib/i18n.ts';

/** A cleaner reads any of the guests' languages, of which the console has only half. */
export function wordsIn(language: Language) {
  const locale = localeFor(language);
  const say = (key: CleanerTextKey, values?: Placeholders) => cleanerText(language, key, values);
  return {
    say,
    clock: formatsIn(locale).clock,
    day(date: string, today: string): string {
      const days = (Date.parse(date) - Date.parse(today)) / 86_400_000;
      if (days === 0 || days === 1) return say(days === 0 ? 'today' : 'tomorrow');
      return new Date(date).toLocaleDateString(locale, {
        weekday: 'long',
        day: 'numeric',
        month: 'long',
        timeZone: 'UTC',
      });
    },
    /** Says why a save failed, if it did. */
    check({ error }: { error?: unknown }): void {
      const hasChanged = hasCode(error, 'NOT_FOUND') || hasCode(error, 'TOO_EARLY');
      if (error) toast.error(say(hasChanged ? 'changed' : 'failed'));
    },
  };
}

export interface Reader {
  params: { token: string };
  words: ReturnType<typeof wordsIn>;
}
