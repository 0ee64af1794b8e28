export { default as GUIDE_CSS } from './guide.css?inline';

export const GUIDE_TEXTS = {
  en: () => import('@porchlight/shared/i18n/guide/en.json'),
  es: () => import('@porchlight/shared/i18n/guide/es.json'),
  fr: () => import('@porchlight/shared/i18n/guide/fr.json'),
  de: () => import('@porchlight/shared/i18n/guide/de.json'),
  it: () => import('@porchlight/shared/i18n/guide/it.json'),
  pt: () => import('@porchlight/shared/i18n/guide/pt.json'),
  nl: () => import('@porchlight/shared/i18n/guide/nl.json'),
  pl: () => import('@porchlight/shared/i18n/guide/pl.json'),
};
