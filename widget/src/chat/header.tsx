import { LANGUAGE_NAMES, LANGUAGES, type Language } from '@porchlight/shared/i18n/languages';
import { Icon } from '../lib/icon.tsx';
import { Menu } from './menu.tsx';
import { Guide } from './parts.ts';
import type { View } from './view.ts';

export function Header(view: View) {
  const { bridge, chat, t, chooseLanguage } = view;
  // Not on a host's site, nor in a preview of one, and only once the chat has what it needs.
  const isGuest =
    bridge.mode === 'page' || (bridge.signedIn && bridge.signedIn.previewAs !== 'public');
  const hasGuide = isGuest && (chat.opened || chat.isCutOff);
  const Title = bridge.mode === 'page' ? 'h1' : 'h2';
  return (
    <div class="header" part="header">
      {bridge.mode === 'page' && !chat.opened?.platformSafe && (
        <Menu icon="menu" label={t('menu')}>
          <p>{t('hostPrompt')}</p>
          <a href="/login">{t('login')}</a>
          <a href="/signup">{t('signup')}</a>
        </Menu>
      )}
      <div class="title">
        <Title>{chat.opened?.propertyName ?? 'Porchlight'}</Title>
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
