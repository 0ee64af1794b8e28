import type { Message, Offer } from '@porchlight/shared/contract';
import { partMaker } from '../lib/part-maker.tsx';
import { Erase } from './erase.tsx';
import css from './follow-up.css?inline';
import { OfferCard } from './offer-card.tsx';
import { ReplyActions } from './reply-actions.tsx';
import { Waiting } from './waiting.tsx';

const part = partMaker(
  {
    en: () => import('@porchlight/shared/i18n/follow-up/en.json'),
    es: () => import('@porchlight/shared/i18n/follow-up/es.json'),
    fr: () => import('@porchlight/shared/i18n/follow-up/fr.json'),
    de: () => import('@porchlight/shared/i18n/follow-up/de.json'),
    it: () => import('@porchlight/shared/i18n/follow-up/it.json'),
    pt: () => import('@porchlight/shared/i18n/follow-up/pt.json'),
    nl: () => import('@porchlight/shared/i18n/follow-up/nl.json'),
    pl: () => import('@porchlight/shared/i18n/follow-up/pl.json'),
  },
  css,
);

export const replyActions = part<{ message: Message; question: string }>(ReplyActions);
export const waiting = part<object>(Waiting);
export const erase = part<object>(Erase);
export const offerCard = part<{ offer: Offer }>(OfferCard);
