import type { Language } from '@porchlight/shared/i18n/languages';
import type { Visibility } from '@porchlight/shared/rules/visibility';
import { EngineError } from '../../adapters/translation/engine.ts';
import type { Row } from '../../db/schema.ts';
import { AppError } from '../../domain/base/errors.ts';
import { OverCap } from '../../domain/base/metered-engine.ts';
import { mayBeTranslated } from '../../domain/knowledge/gate.ts';
import { Masker } from '../../domain/knowledge/masker.ts';
import { wordingOf } from '../../domain/knowledge/sources.ts';
import { translationSettings } from '../../domain/knowledge/translation-store.ts';
import type { Uses } from '../services.ts';

export type Engines = Uses<'db' | 'engine' | 'llm'>;

interface Task {
  property: Row<'properties'>;
  /** A message's. A language model counts its calls by it. */
  threadId?: string;
  /** What the guest last wrote, which tells that "sunflower" is a password. It is not sent. */
  asked?: string;
  parts: string[];
  visibility: Visibility;
  from: Language | undefined;
  into: Language;
}

const failed = (message: string) =>
  new AppError('NOT_TRANSLATED', message, { retryAfterSeconds: 30 });
const overCap = (message: string) =>
  new AppError('RATE_LIMITED', message, { retryAfterSeconds: 3600 });

/** Translates one text for someone who waits. Each way to fail is an `AppError` that names its cause. */
export async function translateNow({ db, engine, llm }: Engines, task: Task): Promise<string[]> {
  const { property, threadId, asked, parts, visibility, from, into } = task;
  const { ownerId } = property;
  if (!engine) throw failed('No translation engine is set up.');
  const masker = await Masker.of(db, ownerId);
  const text = threadId
    ? { content: parts.join('\n'), visibility }
    : { ...wordingOf(parts), visibility };
  if (!mayBeTranslated(text, masker.codes, engine.name, await translationSettings(db, ownerId)))
    throw new AppError(
      'KEPT_FROM_MODEL',
      'This may be a secret, so it is not sent to be translated.',
    );
  if (engine.name === 'model' && !(await llm?.withinCaps(property.id, threadId)))
    throw overCap("This property has used today's calls to the language model.");

  const [translation] = await engine
    .translate([masker.mask(parts, asked)], { ownerId, source: from, target: into })
    .catch((error: unknown) => {
      if (error instanceof OverCap) throw overCap(error.message);
      throw error instanceof EngineError ? failed(error.message) : error;
    });
  if (!translation) throw failed('The translation lost or changed a number, code or link.');
  return translation;
}
