import type { Failure } from '@porchlight/shared/client';
import { t } from 'i18next';
import type { TextKey } from './i18n.ts';

/** A failed call in the reader's language: its cause where it has one to act on, else `fallback`. */
export function explain(error: unknown, fallback: TextKey): string {
  const { error: code, message } = (error ?? {}) as Partial<Failure>;
  const isVague = !code || code === 'SERVER_ERROR' || code === 'NETWORK_ERROR';
  return isVague ? t(fallback) : t(`errors.${code}`, { defaultValue: message || t(fallback) });
}

export function hasCode(error: unknown, code: Failure['error']): error is Failure {
  return (error as Partial<Failure> | undefined)?.error === code;
}
