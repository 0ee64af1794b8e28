import type { Property, ProposedStay } from '@porchlight/shared/contract';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { toast } from 'sonner';
import { Badge } from '../../components/badge.tsx';
import { Button } from '../../components/button.tsx';
import { Dialog } from '../../components/dialog.tsx';
import { Choice, Select } from '../../components/field.tsx';
import { ImportProblem, ImportWarnings } from '../../components/import-notes.tsx';
import { Notice } from '../../components/notice.tsx';
import { SheetChooser } from '../../components/sheet-chooser.tsx';
import { explain } from '../../lib/explain.ts';
import { useFormat } from '../../lib/format.ts';
import { useLanguage } from '../../lib/i18n.ts';
import { useImportStaysMutation, usePreviewStaysMutation } from './api.ts';

const HEADER =
  'Property,Guest name,Check-in,Check-out,Check-in time,Check-out time,E-mail,Phone,Language,Booking code,Door code';

const changesNothing = ({ _id, changes }: ProposedStay) => Boolean(_id) && changes.length === 0;

function Proposal({ stay }: { stay: ProposedStay }) {
  const { t } = useTranslation();
  const format = useFormat();
  const { _id, changes, guestEmail, guestPhone, language, bookingCode } = stay;
  const details = _id
    ? changes.map(({ from, to }) => (from ? `${from} → ${to}` : to))
    : [guestEmail, guestPhone, language && format.language(language), bookingCode];
  return (
    <span className="wrap-anywhere flex flex-wrap items-center gap-x-2 gap-y-1">
      <Badge tone={_id ? 'accent' : 'good'}>{t(_id ? 'sheet.update' : 'sheet.add')}</Badge>
      {details.filter(Boolean).join(' · ')}
    </span>
  );
}

function Preview({ proposed, onDone }: { proposed: ProposedStay[]; onDone: () => void }) {
  const { t } = useTranslation();
  const format = useFormat();
  const [save, { isLoading, error }] = useImportStaysMutation();
  const news = proposed.filter((stay) => !changesNothing(stay));
  const [stays, setStays] = useState(news);

  async function submit(): Promise<void> {
    const { data } = await save({ body: { stays } });
    if (!data) return;
    toast.success(t('sheet.done', data));
    onDone();
  }

  return (
    <>
      <Notice>
        {news.length < proposed.length &&
          t('stays.import.unchanged', { number: proposed.length - news.length })}
      </Notice>
      {news.length > 0 && (
        <>
          <p className="text-sm text-soft">{t('stays.import.check')}</p>
          <div className="max-h-96 overflow-y-auto rounded-xl border border-line px-3 py-1.5">
            {news.map((stay) => (
              <Choice
                key={`${stay.propertyId} ${stay.checkIn} ${stay._id}`}
                label={[stay.propertyName, stay.guestName, format.days(stay.checkIn, stay.checkOut)]
                  .filter(Boolean)
                  .join(' · ')}
                hint={<Proposal stay={stay} />}
                checked={stays.includes(stay)}
                onChange={({ target }) =>
                  setStays(news.filter((it) => (it === stay ? target.checked : stays.includes(it))))
                }
              />
            ))}
          </div>
          <Notice tone="bad">{error && explain(error, 'errors.SERVER_ERROR')}</Notice>
          <Button
            variant="primary"
            className="justify-self-end"
            busy={isLoading}
            disabled={stays.length === 0}
            onClick={submit}
          >
            {t('import.save', { number: stays.length })}
          </Button>
        </>
      )}
    </>
  );
}

export function ImportDialog({
  properties,
  onClose,
}: {
  properties: Property[];
  onClose: () => void;
}) {
  const { t } = useTranslation();
  const language = useLanguage();
  const [preview, { data, error, isLoading, requestId }] = usePreviewStaysMutation();
  const [chosen, setChosen] = useState<{ file?: File; propertyId?: string }>({
    propertyId: properties.length === 1 ? properties[0]?._id : undefined,
  });

  function read(change: typeof chosen): void {
    const { file, propertyId } = { ...chosen, ...change };
    setChosen({ file, propertyId });
    if (file) preview({ file, query: { language, propertyId } });
  }

  return (
    <Dialog wide title={t('stays.import')} description={t('stays.import.hint')} onClose={onClose}>
      {properties.length > 1 && (
        <Select
          label={t('picker.label')}
          options={[
            ['', t('stays.import.fromSheet')],
            ...properties.map(({ _id, name }) => [_id, name] as const),
          ]}
          onChange={({ target }) => read({ propertyId: target.value || undefined })}
        />
      )}
      <SheetChooser
        template={{ name: 'stays.csv', header: HEADER }}
        isBusy={isLoading}
        onFile={(file) => read({ file })}
      />
      <ImportProblem error={error} />
      <ImportWarnings warnings={data?.warnings ?? []} />
      {data && !isLoading && <Preview key={requestId} proposed={data.stays} onDone={onClose} />}
    </Dialog>
  );
}
