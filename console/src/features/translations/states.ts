import type { TranslationState } from '@porchlight/shared/contract';
import type { Tone } from '../../components/badge.tsx';

export const STATES: TranslationState[] = ['host', 'machine', 'stale', 'missing'];

export const TONES: Record<TranslationState, Tone> = {
  host: 'good',
  machine: 'accent',
  stale: 'bad',
  missing: 'plain',
};
