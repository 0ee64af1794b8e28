import { LANGUAGES, type Language } from '@porchlight/shared/i18n/languages';
import { GUIDE_CSS, GUIDE_TEXTS } from '../guide/resources.ts';
import { type Catalogues, partMaker } from '../lib/part-maker.tsx';
import { GuestMenu } from './guest-menu.tsx';
import { GuestPage } from './guest-page.tsx';
import homeCss from './home.css?inline';
import pageCss from './page.css?inline';
import type { PageTextKey } from './page-view.ts';
import { SendPhoto } from './send-photo.tsx';

const HOME_TEXTS = {
  en: () => import('@porchlight/shared/i18n/home/en.json'),
  es: () => import('@porchlight/shared/i18n/home/es.json'),
  fr: () => import('@porchlight/shared/i18n/home/fr.json'),
  de: () => import('@porchlight/shared/i18n/home/de.json'),
  it: () => import('@porchlight/shared/i18n/home/it.json'),
  pt: () => import('@porchlight/shared/i18n/home/pt.json'),
  nl: () => import('@porchlight/shared/i18n/home/nl.json'),
  pl: () => import('@porchlight/shared/i18n/home/pl.json'),
};

async function textsIn(language: Language) {
  const [guide, home] = await Promise.all([GUIDE_TEXTS[language](), HOME_TEXTS[language]()]);
  return { default: { ...guide.default, ...home.default } };
}

const catalogues = Object.fromEntries(
  LANGUAGES.map((language) => [language, () => textsIn(language)]),
);

const part = partMaker(catalogues as Catalogues<PageTextKey>, GUIDE_CSS + pageCss + homeCss);

export const guestPage = part<object>(GuestPage);
export const guestMenu = part<object>(GuestMenu);
export const sendPhoto = part<object>(SendPhoto);
