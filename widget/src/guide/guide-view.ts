import type english from '@porchlight/shared/i18n/guide/en.json';
import type { PartView } from '../lib/part-maker.tsx';

export type GuideView = PartView<keyof typeof english>;
