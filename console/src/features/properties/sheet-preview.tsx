import type { ProposedProperty } from '@porchlight/shared/contract';
import { FACT_NAMES, type FactName } from '@porchlight/shared/rules/facts';
import { t } from 'i18next';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { toast } from 'sonner';
import { Button } from '../../components/button.tsx';
import { Select } from '../../components/field.tsx';
import { Notice } from '../../components/notice.tsx';
import { usePaging } from '../../components/pager.tsx';
import { timeZones, zonesIn } from '../../lib/countries-and-zones.ts';
import { useDetailTexts } from '../../lib/detail-names.ts';
import { explain } from '../../lib/explain.ts';
import { useImportPropertiesMutation } from './api.ts';

interface Row extends ProposedProperty {
  at: number;
  action: 'update' | 'add' | 'skip';
  /** Neither the sheet nor the country gave one. */
  needsZone: boolean;
}

const isFact = (field: string): field is FactName => FACT_NAMES.some((name) => name === field);

function labelOf(
  field: Row['changes'][number]['field'],
  names: ReturnType<typeof useDetailTexts>,
): string {
  switch (field) {
    case 'calendar':
      return t('calendars.url');
    case 'propertyType':
      return t('property.type');
    case 'name':
    case 'location':
    case 'country':
    case 'timeZone':
    case 'language':
    case 'contactName':
    case 'contactPhone':
      return t(`property.${field}`);
    default:
      return isFact(field) ? t(`fact.${field}`) : names[`${field}.name`];
  }
}

function Details({
  action,
  changes,
  needsZone,
  timeZone,
  facts,
  contactPhone,
  calendarUrls,
  ...row
}: Row) {
  const { t } = useTranslation();
  const names = useDetailTexts();
  const count = Object.keys(row.details).length;
  if (action === 'add') {
    const details = [
      !needsZone && timeZone,
      ...FACT_NAMES.map((fact) => facts[fact] && `${labelOf(fact, names)}: ${facts[fact]}`),
      count > 0 && `${t('amenities.title')}: ${count}`,
      contactPhone,
      calendarUrls.length > 0 && `${t('stays.tab.calendars')}: ${calendarUrls.length}`,
    ];
    return <p className="text-sm text-soft">{details.filter(Boolean).join(' · ')}</p>;
  }
  if (changes.length === 0) return <p className="text-sm text-soft">{t('sheet.unchanged')}</p>;
  return (
    <ul className="text-sm">
      {changes.map(({ field, from, to }, at) => (
        <li key={at}>
          <span className="text-soft">
            {labelOf(field, names)}:{' '}
            {from && (
              <>
                <del>{from}</del> →{' '}
              </>
            )}
          </span>
          <ins className="font-medium no-underline">{to}</ins>
        </li>
      ))}
    </ul>
  );
}

export function SheetPreview({
  proposed,
  onDone,
}: {
  proposed: ProposedProperty[];
  onDone: () => void;
}) {
  const { t } = useTranslation();
  const [save, { error, isLoading }] = useImportPropertiesMutation();
  const [rows, setRows] = useState(() =>
    proposed.map(
      (it, at): Row => ({ ...it, at, action: it._id ? 'update' : 'add', needsZone: !it.timeZone }),
    ),
  );
  const [zones] = useState(() => timeZones('UTC'));
  function zonesFor({ country, timeZone }: Row) {
    const own = zonesIn(country);
    return own.some(([zone]) => !timeZone || zone === timeZone) ? own : zones;
  }
  const [wasTried, setTried] = useState(false);
  const { page, pager } = usePaging(rows, 20, '');
  const chosen = rows.filter(({ action }) => action !== 'skip');
  const zoneless = chosen.filter(({ timeZone }) => !timeZone);
  const change = (changed: Row[], changes: Partial<Row>) =>
    setRows(rows.map((row) => (changed.includes(row) ? { ...row, ...changes } : row)));

  async function confirm(): Promise<void> {
    setTried(true);
    if (zoneless.length > 0) return;
    const properties = chosen.map((row) =>
      row.action === 'add' && row._id ? { ...row, _id: null } : row,
    );
    if (!(await save({ body: { properties } })).data) return;
    const added = chosen.filter(({ action }) => action === 'add').length;
    toast.success(t('sheet.done', { added, updated: chosen.length - added }));
    onDone();
  }

  return (
    <>
      <ul className="divide-y divide-line">
        {page.map((row) => (
          <li key={row.at} className="grid grid-cols-1 gap-1.5 py-3">
            <div className="flex flex-wrap items-center justify-between gap-2">
              <p
                className={`min-w-0 font-medium ${row.action === 'skip' ? 'text-soft line-through' : ''}`}
              >
                {row.name}
              </p>
              <select
                aria-label={t('sheet.action', { name: row.name })}
                className="min-h-9 rounded-full bg-well px-3 text-sm font-medium"
                value={row.action}
                onChange={({ target }) => change([row], { action: target.value as Row['action'] })}
              >
                {row._id && <option value="update">{t('sheet.update')}</option>}
                <option value="add">{t('sheet.add')}</option>
                <option value="skip">{t('sheet.skip')}</option>
              </select>
            </div>
            {row.action !== 'skip' && <Details {...row} />}
            {row.action !== 'skip' && row.needsZone && (
              <Select
                label={t('property.timeZone')}
                options={[['', t('common.notSet')], ...zonesFor(row)]}
                error={wasTried && !row.timeZone ? t('validation.required') : undefined}
                value={row.timeZone ?? ''}
                onChange={({ target }) => change([row], { timeZone: target.value })}
              />
            )}
            {row.needsZone && row.timeZone && zoneless.length > 1 && (
              <Button
                className="justify-self-start"
                onClick={() => change(zoneless, { timeZone: row.timeZone })}
              >
                {t('sheet.zoneForAll', { number: zoneless.length })}
              </Button>
            )}
          </li>
        ))}
      </ul>
      {pager}
      <Notice tone="bad">
        {wasTried && zoneless[0]
          ? t('sheet.zoneNeeded', { name: zoneless[0].name })
          : error && explain(error, 'properties.saveFailed')}
      </Notice>
      <Button
        variant="primary"
        className="justify-self-end"
        busy={isLoading}
        disabled={chosen.length === 0}
        onClick={confirm}
      >
        {t('import.save', { number: chosen.length })}
      </Button>
    </>
  );
}
