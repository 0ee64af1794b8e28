import { NEEDS, type Need } from '@porchlight/shared/rules/needs';
import type { Alert, Reply } from './verdict.ts';

/** What is known beside the need. */
export interface Facts {
  /** The guest asked for the host, or a person has the thread. */
  forPerson: boolean;
  /** An entry answers the message. */
  sure: boolean;
  /** One nearly does. */
  near: boolean;
  /** One may. */
  likely: boolean;
  /** One does, which this guest may not see. */
  withheld: boolean;
  /** The message asks for several entries to choose from. */
  menu: boolean;
  /** The best entry says what to do when something goes wrong, and no other steps have just failed. */
  steps: boolean;
  /** The message says that a thing is broken, and the best entry only describes it at work. */
  moot: boolean;
  /** The guest has not had the best entry in this thread. */
  untold: boolean;
  /** They have had it, and it failed them. */
  failed: boolean;
  /** The message holds a further part, which nothing answers. */
  gap: boolean;
  /** There is a way in that the guest may see, and has not had. */
  wayIn: boolean;
  /** An extra fits the message. */
  offer: boolean;
  /** The message names one of the host's tours. */
  tourName: boolean;
  /** It is more of a hello than a thank-you. */
  hello: boolean;
}

type Rule = [needs: readonly Need[], facts: (keyof Facts)[], reply: Reply, alert: Alert | null];

const ANY = NEEDS;
/** These need a person, though the host may also have written about them. */
const FOR_HOST: Need[] = ['complaint', 'booking', 'damage', 'fault', 'request'];
const ASKING: Need[] = ['question', 'tour'];

/** The first row whose need and facts hold gives the reply and the alert. */
// biome-ignore format: a table
const POLICY: Rule[] = [
  [['emergency'],  [],                          'emergency', 'emergency'],

  [['lockout'],    ['forPerson'],               'host',      'urgent'],
  [['lockout'],    ['sure', 'untold'],          'answer',    'urgent'],
  [['lockout'],    ['wayIn'],                   'wayIn',     'urgent'],
  [['lockout'],    [],                          'host',      'urgent'],

  [ANY,            ['forPerson'],               'host',      'routine'],
  [['unresolved'], [],                          'host',      'routine'],
  [['person'],     [],                          'host',      'routine'],

  [['fault'],      ['sure', 'untold', 'steps'], 'steps',     null],
  [FOR_HOST,       ['moot'],                    'host',      'routine'],
  [['request'],    ['offer', 'sure'],           'answer',    null],
  [['request'],    ['offer'],                   'offer',     null],
  [FOR_HOST,       ['sure', 'untold'],          'answer',    'routine'],
  [FOR_HOST,       ['near', 'untold'],          'hint',      'routine'],
  [FOR_HOST,       [],                          'host',      'routine'],

  [ASKING,         ['tourName'],                'tour',      null],
  [ASKING,         ['failed'],                  'host',      'routine'],
  [ASKING,         ['withheld'],                'withheld',  null],
  [ANY,            ['sure', 'gap'],             'answer',    'routine'],
  [ANY,            ['sure'],                    'answer',    null],
  [['contact'],    [],                          'host',      'routine'],
  [['tour'],       [],                          'tour',      null],
  [['smalltalk'],  ['hello'],                   'greeting',  null],
  [['smalltalk'],  [],                          'thanks',    null],
  [['question'],   ['menu'],                    'menu',      null],
  [['question'],   ['offer'],                   'offer',     null],
  [['question'],   ['likely'],                  'suggest',   null],
];

/** What no row covers is a question that nothing answers. */
export function decide(need: Need, facts: Partial<Facts>): { reply: Reply; alert: Alert | null } {
  const rule = POLICY.find(
    ([needs, conditions]) => needs.includes(need) && conditions.every((fact) => facts[fact]),
  );
  return rule ? { reply: rule[2], alert: rule[3] } : { reply: 'unknown', alert: 'routine' };
}
