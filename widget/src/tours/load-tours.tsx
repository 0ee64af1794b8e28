import type { Language } from '@porchlight/shared/i18n/languages';
import type { TourStripProps } from '../chat/lazy-tours.tsx';
import { adoptStyles } from '../lib/adopt-styles.ts';
import { textsOf } from '../lib/texts.ts';
import { TourStrip } from './tour-strip.tsx';
import css from './tours.css?inline';

const CATALOGUES = {
  en: () => import('@porchlight/shared/i18n/tours/en.json'),
  es: () => import('@porchlight/shared/i18n/tours/es.json'),
  fr: () => import('@porchlight/shared/i18n/tours/fr.json'),
  de: () => import('@porchlight/shared/i18n/tours/de.json'),
};

const styled = new WeakSet<Node>();

/** Brings the tours' styles into the chat that holds `slot`, and returns the strip in one language. */
export async function loadTours(slot: Node | null, language: Language) {
  const t = textsOf((await CATALOGUES[language]()).default, language);
  if (slot?.isConnected && !styled.has(slot.getRootNode())) {
    styled.add(slot.getRootNode());
    adoptStyles(slot, css);
  }
  return ({ chat, about }: TourStripProps) => <TourStrip chat={chat} t={t} about={about} />;
}
