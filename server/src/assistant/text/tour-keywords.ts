import { fold } from '@porchlight/shared/rules/fold';
import { contentWords } from './words.ts';

/** Words that ask for tours in general, and so cannot tell one tour from another. */
const GENERIC =
  /^(tours?|excursion\w*|activit\w*|actividad\w*|aktivitat\w*|ausflug\w*|touren|things?|anything|something|available|disponibles?|recomm\w*|recom[ie]\w*|empf[ae]h?\w*|conseill\w*|suggest\w*|propos\w*|offer\w*|ideas?|idees?|ideen|tipps?|tips?|plan(es)?|cosas?|choses?|unternehmen|nearby|around|zona|coin|nahe|gegend|umgebung|quel(le)?s?|welche\w?|when|wenn|cuando|quand)$/;

/** What kind of tour a message asks for: nothing, for "what tours are there?". */
export function tourKeywords(message: string): string[] {
  return contentWords(message)
    .filter((word) => !GENERIC.test(fold(word)))
    .slice(0, 8);
}
