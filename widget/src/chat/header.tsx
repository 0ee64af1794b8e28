import { LANGUAGE_NAMES, LANGUAGES, type Language } from '@porchlight/shared/i18n/languages';
import { Icon } from '../lib/icon.tsx';
import { GuestMenu, Guide } from './parts.ts';
import type { View } from './view.ts';

export function Header(view: View) {
  const { bridge, chat, t, chooseLanguage } = view;
  // In the console, unless it previews a host's site. The guest page has a guide of its own.
  const hasGuide = chat.opened && bridge.signedIn && bridge.signedIn.previewAs !== 'public';
  const Title = bridge.mode === 'page' ? 'h1' : 'h2';
  return (
    <div class="header" part="header">
      {bridge.mode === 'page' && <GuestMenu {...view} />}
      <div class="title">
        <Title>{chat.propertyName}</Title>
        <p>{t(chat.opened?.hasPerson ? 'withHost' : 'assistant')}</p>
      </div>
      {hasGuide && <Guide {...view} />}
      <label class="language round">
        <span aria-hidden="true">{t.language}</span>
        <select
          aria-label={t('language')}
          value={t.language}
          onChange={(event) => chooseLanguage(event.currentTarget.value as Language)}
        >
          {LANGUAGES.map((language) => (
            <option key={language} value={language} lang={language}>
              {LANGUAGE_NAMES[language]}
            </option>
          ))}
        </select>
      </label>
      {bridge.mode === 'bubble' && (
        <button type="button" class="round" aria-label={t('close')} onClick={bridge.close}>
          <Icon name="close" />
        </button>
      )}
    </div>
  );
}
