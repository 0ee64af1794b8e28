import type { Property } from '@porchlight/shared/contract';
import { Printer, QrCode } from 'lucide-react';
import { useState } from 'react';
import { createPortal } from 'react-dom';
import { useTranslation } from 'react-i18next';
import { useParams } from 'react-router-dom';
import { Button } from '../../components/button.tsx';
import { LocalAddressNotice } from '../../components/local-address-notice.tsx';
import { Notice } from '../../components/notice.tsx';
import { Page } from '../../components/page.tsx';
import { PropertyChecklist } from '../../components/property-checklist.tsx';
import { Toggles } from '../../components/toggles.tsx';
import { WithProperties } from '../../components/with-properties.tsx';
import { api, write } from '../../lib/api.ts';
import { explain } from '../../lib/explain.ts';
import { PAPERS, type Paper, Sign } from './sign.tsx';
import './signs.css';

const { usePermanentCodesMutation } = api.injectEndpoints({
  endpoints: (build) => ({
    permanentCodes: write(build, 'POST /api/qrcode/permanent', ['AccessCodes', 'Properties']),
  }),
});

function Signs({ properties }: { properties: Property[] }) {
  const { t } = useTranslation();
  const { propertyId } = useParams();
  const [selected, setSelected] = useState(
    propertyId ? [propertyId] : properties.map(({ _id }) => _id),
  );
  const [paper, setPaper] = useState<Paper>('a4');
  const [make, { data: codes = [], error, isLoading, reset }] = usePermanentCodesMutation();

  const signs = codes.map(({ _id, url, property, shortId }) => (
    <Sign
      key={_id}
      paper={paper}
      name={properties.find((candidate) => candidate._id === property)?.name ?? ''}
      url={url}
      image={`/api/qr-image/${shortId}`}
    />
  ));

  function select(ids: string[]): void {
    setSelected(ids);
    reset();
  }

  return (
    <>
      {properties.length > 1 && (
        <PropertyChecklist properties={properties} selected={selected} onChange={select} />
      )}
      <div className="flex flex-wrap items-center justify-between gap-3">
        <Toggles
          label={t('signs.paper')}
          options={PAPERS.map((size) => [size, t(`signs.${size}`)])}
          value={paper}
          onChange={setPaper}
        />
        {signs.length > 0 ? (
          <Button variant="primary" icon={Printer} onClick={() => print()}>
            {t('signs.print')}
          </Button>
        ) : (
          <Button
            variant="primary"
            icon={QrCode}
            busy={isLoading}
            disabled={selected.length === 0}
            onClick={() => make({ body: { propertyIds: selected } })}
          >
            {t('signs.make')}
          </Button>
        )}
      </div>
      <LocalAddressNotice url={codes[0]?.url} />
      <Notice tone="bad">{error && explain(error, 'codes.generateFailed')}</Notice>
      <div className="grid gap-4 sm:grid-cols-2 xl:grid-cols-3">{signs}</div>
      {/* Beside the app, which the printer then skips as a whole. */}
      {signs.length > 0 &&
        createPortal(<div className="printed hidden print:block">{signs}</div>, document.body)}
    </>
  );
}

export default function SignsPage() {
  const { t } = useTranslation();
  return (
    <Page title={t('signs.title')} lead={t('signs.lead')}>
      <WithProperties failed="picker.loadFailed">
        {(all) => <Signs properties={all} />}
      </WithProperties>
    </Page>
  );
}
