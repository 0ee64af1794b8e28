import type { Stay } from '@porchlight/shared/contract';
import { LANGUAGES, type Language } from '@porchlight/shared/i18n/languages';
import { Copy, Link2 } from 'lucide-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Button } from '../../components/button.tsx';
import { LocalAddressNotice } from '../../components/local-address-notice.tsx';
import { Facts } from '../../components/panel.tsx';
import { Toggles } from '../../components/toggles.tsx';
import { copyText } from '../../lib/copy.ts';
import { useFormat } from '../../lib/format.ts';
import { useLanguage } from '../../lib/i18n.ts';
import { useWelcomeQuery } from './api.ts';

/** What the host sends the guest, and when it will tell them the way in. */
export function StayAccess({ stay }: { stay: Stay }) {
  const { t } = useTranslation();
  const format = useFormat();
  const own = useLanguage();
  const [language, setLanguage] = useState<Language>(stay.language ?? own);
  const message = useWelcomeQuery({ params: { id: stay._id }, query: { language } }).data?.message;
  const [opens, closes] = [stay.opensAt, stay.closesAt].map((time) =>
    format.dateTime(time, stay.timeZone),
  );

  return (
    <div className="grid grid-cols-1 gap-3 border-t border-line pt-4">
      <Facts
        facts={[
          [t('stay.window'), `${opens} – ${closes}`],
          [t('stay.pin'), stay.pin],
        ]}
      />
      <div className="flex flex-wrap items-center justify-between gap-2">
        <h3 className="font-semibold">{t('stay.welcome')}</h3>
        <Toggles
          label={t('common.language')}
          options={LANGUAGES.map((code) => [code, code.toUpperCase()])}
          value={language}
          onChange={setLanguage}
        />
      </div>
      <p
        lang={language}
        className="wrap-anywhere min-h-24 whitespace-pre-wrap rounded-xl bg-well p-3.5 text-sm"
      >
        {message}
      </p>
      <LocalAddressNotice url={stay.url} />
      <div className="flex flex-wrap gap-2">
        <Button icon={Copy} disabled={!message} onClick={() => copyText(message ?? '')}>
          {t('stay.copyWelcome')}
        </Button>
        <Button icon={Link2} onClick={() => copyText(stay.url)}>
          {t('codes.copy')}
        </Button>
      </div>
    </div>
  );
}
