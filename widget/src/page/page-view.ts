import type { Guide, Home, HomeStay } from '@porchlight/shared/contract';
import type guideTexts from '@porchlight/shared/i18n/guide/en.json';
import type homeTexts from '@porchlight/shared/i18n/home/en.json';
import type { Phase } from '@porchlight/shared/rules/stay-phase';
import type { PartView } from '../lib/part-maker.tsx';

export type PageTextKey = keyof typeof guideTexts | keyof typeof homeTexts;

export type PageView = PartView<PageTextKey>;

/** What each card of the home screen is handed. */
export interface CardView extends PageView {
  home: Home;
  /** Undefined while it loads, and once a kept one has lapsed. */
  guide: Guide | undefined;
  stay: HomeStay | null;
  /** Undefined for a guest whose dates we do not know. */
  phase: Phase | undefined;
}
