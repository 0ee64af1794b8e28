import type { Property } from '@porchlight/shared/contract';
import { Copy, ExternalLink } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { Button, buttonClass } from '../../components/button.tsx';
import { LocalAddressNotice } from '../../components/local-address-notice.tsx';
import { Panel } from '../../components/panel.tsx';
import { Loaded } from '../../components/states.tsx';
import { copyText } from '../../lib/copy.ts';
import { useArrivalLinkQuery } from './guest-page-api.ts';

export function ArrivalLinkPanel({ property }: { property: Property }) {
  const { t } = useTranslation();
  const query = useArrivalLinkQuery({ params: { propertyId: property._id } });
  return (
    <Panel title={t('arrivalLink.title')}>
      <p className="text-sm text-soft">{t('arrivalLink.hint')}</p>
      <Loaded query={query} failed="errors.SERVER_ERROR">
        {({ url }) => {
          const message = t('arrivalLink.message', { property: property.name, url });
          return (
            <>
              <p className="wrap-anywhere whitespace-pre-wrap rounded-xl bg-well p-3.5 text-sm">
                {message}
              </p>
              <LocalAddressNotice url={url} />
              <div className="flex flex-wrap gap-2">
                <Button icon={Copy} onClick={() => copyText(message)}>
                  {t('stay.copyWelcome')}
                </Button>
                <a className={buttonClass()} href={url} target="_blank" rel="noreferrer">
                  <ExternalLink />
                  {t('arrivalLink.open')}
                </a>
              </div>
            </>
          );
        }}
      </Loaded>
      <p className="text-sm text-soft">{t('arrivalLink.codes')}</p>
    </Panel>
  );
}
