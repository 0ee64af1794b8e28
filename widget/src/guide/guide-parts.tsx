import type { Message } from '@porchlight/shared/contract';
import { partMaker } from '../lib/part-maker.tsx';
import { Attachments, CurrentNotices } from './attachments.tsx';
import css from './guide.css?inline';
import { GuideButton } from './guide-button.tsx';

const part = partMaker(
  {
    en: () => import('@porchlight/shared/i18n/guide/en.json'),
    es: () => import('@porchlight/shared/i18n/guide/es.json'),
    fr: () => import('@porchlight/shared/i18n/guide/fr.json'),
    de: () => import('@porchlight/shared/i18n/guide/de.json'),
    it: () => import('@porchlight/shared/i18n/guide/it.json'),
    pt: () => import('@porchlight/shared/i18n/guide/pt.json'),
    nl: () => import('@porchlight/shared/i18n/guide/nl.json'),
    pl: () => import('@porchlight/shared/i18n/guide/pl.json'),
  },
  css,
);

export const guide = part<object>(GuideButton);
export const notices = part<object>(CurrentNotices);
export const attachments = part<{ message: Message; question: string }>(Attachments);
