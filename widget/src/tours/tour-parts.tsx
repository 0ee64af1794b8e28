import { partMaker } from '../lib/part-maker.tsx';
import { TourStrip } from './tour-strip.tsx';
import css from './tours.css?inline';

const part = partMaker(
  {
    en: () => import('@porchlight/shared/i18n/tours/en.json'),
    es: () => import('@porchlight/shared/i18n/tours/es.json'),
    fr: () => import('@porchlight/shared/i18n/tours/fr.json'),
    de: () => import('@porchlight/shared/i18n/tours/de.json'),
    it: () => import('@porchlight/shared/i18n/tours/it.json'),
    pt: () => import('@porchlight/shared/i18n/tours/pt.json'),
    nl: () => import('@porchlight/shared/i18n/tours/nl.json'),
    pl: () => import('@porchlight/shared/i18n/tours/pl.json'),
  },
  css,
);

/** `about` is the guest's message, which decides the order of the tours. */
export const strip = part<{ about: string }>(TourStrip);
