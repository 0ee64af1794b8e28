import type { Property } from '@porchlight/shared/contract';
import {
  DEFAULT_VISIBILITY,
  VISIBILITIES,
  type Visibility,
} from '@porchlight/shared/rules/visibility';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { ChatWidget } from '../../components/chat-widget.tsx';
import { useTitle } from '../../components/page.tsx';
import { PropertyPicker } from '../../components/property-picker.tsx';
import { WithProperties } from '../../components/with-properties.tsx';
import { chooseHome, chosenAmong } from '../../lib/chosen-home.ts';
import { returningGuestCode } from '../../lib/returning-guest.ts';
import { useSession } from '../../lib/session.ts';

function Preview({ properties, token }: { properties: Property[]; token: string }) {
  const { t } = useTranslation();
  const [propertyId, setPropertyId] = useState(() => chosenAmong(properties)?._id);
  const [previewAs, setPreviewAs] = useState<Visibility>(DEFAULT_VISIBILITY);
  const property = properties.find(({ _id }) => _id === propertyId) ?? properties[0];

  function select(id: string): void {
    chooseHome(id);
    setPropertyId(id);
  }

  return (
    <>
      <div className="flex flex-wrap items-center justify-between gap-2">
        <PropertyPicker properties={properties} selected={property} onSelect={select} />
        <label className="flex min-w-0 items-center gap-2 text-sm font-medium max-sm:w-full">
          <span className="shrink-0">{t('chat.previewAs')}</span>
          <select
            className="control font-normal"
            value={previewAs}
            onChange={(event) => setPreviewAs(event.target.value as Visibility)}
          >
            {VISIBILITIES.map((level) => (
              <option key={level} value={level}>
                {t(`chat.as.${level}`)}
              </option>
            ))}
          </select>
        </label>
      </div>
      <ChatWidget token={token} propertyId={property?._id} previewAs={previewAs} />
      <p className="text-center text-xs text-soft">{t('chat.note')}</p>
    </>
  );
}

export default function ChatPage() {
  const { t } = useTranslation();
  const session = useSession();
  useTitle(t('nav.chat'));
  return (
    <div className="relative min-h-96 flex-1">
      <div className="absolute inset-0 mx-auto flex max-w-4xl flex-col gap-2 p-2 md:gap-3 md:p-6">
        <h1 className="sr-only">{t('nav.chat')}</h1>
        {!session.role && <ChatWidget code={returningGuestCode()} />}
        {session.role === 'guest' && <ChatWidget token={session.token} />}
        {'userId' in session && (
          <WithProperties failed="properties.loadFailed">
            {(all) => <Preview properties={all} token={session.token} />}
          </WithProperties>
        )}
      </div>
    </div>
  );
}
