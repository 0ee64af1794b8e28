import type { Message } from '@porchlight/shared/contract';
import { partMaker } from '../lib/part-maker.tsx';
import { Attachments, CurrentNotices } from './attachments.tsx';
import { GuideButton } from './guide-button.tsx';
import { GUIDE_CSS, GUIDE_TEXTS } from './resources.ts';

const part = partMaker(GUIDE_TEXTS, GUIDE_CSS);

export const guide = part<object>(GuideButton);
export const notices = part<object>(CurrentNotices);
export const attachments = part<{ message: Message; question: string }>(Attachments);
