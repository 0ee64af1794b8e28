import { wholeReply } from '../adapters/language-model.ts';
import { DeepL } from '../adapters/translation/deepl.ts';
import type { Engine } from '../adapters/translation/engine.ts';
import { LibreTranslate } from '../adapters/translation/libre-translate.ts';
import { ModelEngine } from '../adapters/translation/model-engine.ts';
import type { MeteredModel } from '../domain/base/metered-model.ts';
import type { Config } from './config.ts';

/** Of those that are set, the one that translates best. A cap of 0 turns translation off. */
export function chooseEngine(config: Config, llm?: MeteredModel): Engine | undefined {
  const { deepl, libreTranslate, translateTimeoutMs: timeoutMs } = config;
  if (config.translateCap === 0) return undefined;
  if (deepl) return new DeepL({ ...deepl, timeoutMs });
  if (libreTranslate) return new LibreTranslate({ ...libreTranslate, timeoutMs });
  return llm && new ModelEngine((prompt) => llm.run((complete) => wholeReply(complete(prompt))));
}
