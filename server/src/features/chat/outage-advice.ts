import type { Parsed } from '@porchlight/shared/contract';
import { serverText } from '@porchlight/shared/i18n/server-texts';
import { analyse } from '../../assistant/analysis.ts';
import { reportsDanger } from '../../assistant/emergency-rules.ts';
import { detectLanguage } from '../../assistant/language.ts';
import { needOf } from '../../assistant/needs.ts';
import { emergencyAdvice } from '../../domain/properties/emergency-calls.ts';
import type { Advice } from '../../http/router.ts';
import type { Uses } from '../services.ts';

/**
 * What a guest is told when their message cannot be stored. It needs no database. The call still
 * fails, so that the message is sent again and the host is alerted once storage is back.
 */
export async function outageAdvice(
  { model, recentCalls }: Uses<'model' | 'recentCalls'>,
  asked: Parsed<'POST /ai/chat', 'body'>,
): Promise<Advice> {
  const emergencyCalls = recentCalls.recall(asked.thread_id);
  const message = analyse(asked.message, undefined, model);
  const isDanger = reportsDanger(message) || needOf(await message.needs()) === 'emergency';
  if (!isDanger) return { emergencyCalls };
  const language = detectLanguage(message, asked.language ?? 'en') ?? 'en';
  const advice = emergencyAdvice(emergencyCalls, language);
  return { emergencyCalls, message: `${advice}\n\n${serverText(language, 'handover.notStored')}` };
}
