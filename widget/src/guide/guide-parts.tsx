import type { Message } from '@porchlight/shared/contract';
import { partMaker } from '../lib/part-maker.tsx';
import { Attachments, Notices } from './attachments.tsx';
import css from './guide.css?inline';
import { GuideButton } from './guide-button.tsx';

const part = partMaker(
  {
    en: () => import('@porchlight/shared/i18n/guide/en.json'),
    es: () => import('@porchlight/shared/i18n/guide/es.json'),
    fr: () => import('@porchlight/shared/i18n/guide/fr.json'),
    de: () => import('@porchlight/shared/i18n/guide/de.json'),
  },
  css,
);

export const guide = part<object>(GuideButton);
export const notices = part<{ texts: string[] }>(Notices);
export const attachments = part<{ message: Message; question: string }>(Attachments);
