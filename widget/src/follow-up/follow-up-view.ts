import type english from '@porchlight/shared/i18n/follow-up/en.json';
import type { PartView } from '../lib/part-maker.tsx';

export type FollowUpView = PartView<keyof typeof english>;
