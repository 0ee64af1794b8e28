import type { FactChange, Property, Reply } from '@porchlight/shared/contract';
import { FACT_NAMES, type FactName, isFreeText, USUAL_TIMES } from '@porchlight/shared/rules/facts';
import { LIMITS } from '@porchlight/shared/rules/limits';
import { ArrowDownToLine } from 'lucide-react';
import { type SyntheticEvent, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { toast } from 'sonner';
import { Button, IconButton } from '../../components/button.tsx';
import { Theirs } from '../../components/field.tsx';
import { Form } from '../../components/form.tsx';
import { FormFoot } from '../../components/form-foot.tsx';
import { usePaging } from '../../components/pager.tsx';
import { Loaded } from '../../components/states.tsx';
import { Toggles } from '../../components/toggles.tsx';
import { keepDraft, keptDraft } from '../../lib/drafts.ts';
import { explain, hasCode } from '../../lib/explain.ts';
import { useChangeFactsMutation, useFactsQuery } from './api.ts';

/** A few at a time, so that the table fits a phone. */
const COLUMNS = {
  times: ['checkIn', 'checkOut'],
  wifi: ['wifiName', 'wifiPassword'],
  access: ['doorCode', 'access'],
  address: ['address', 'parking'],
} as const satisfies Record<string, FactName[]>;

/** What has been typed, by home. `was` is what each cell held when the typing began. */
type Edits = Record<string, Omit<FactChange, 'propertyId'>>;

const DRAFT = 'facts-table';

function Table({
  properties,
  stored,
  reload,
}: {
  properties: Property[];
  stored: Reply<'GET /api/essentials'>;
  reload: () => unknown;
}) {
  const { t } = useTranslation();
  const [view, setView] = useState<keyof typeof COLUMNS>('times');
  const [edits, setEdits] = useState(() => keptDraft<Edits>(DRAFT));
  const [save, { error, isLoading }] = useChangeFactsMutation();
  const { page, pager } = usePaging(properties, 50, String(properties.length));
  const factsAt = new Map(stored.map(({ propertyId, facts }) => [propertyId, facts]));
  const storedAt = (id: string, name: FactName) => factsAt.get(id)?.[name] ?? '';
  const valueAt = (id: string, name: FactName) => edits[id]?.facts[name] ?? storedAt(id, name);
  const isEdited = (id: string, name: FactName) => valueAt(id, name).trim() !== storedAt(id, name);
  const clashes = (id: string, name: FactName) =>
    isEdited(id, name) && edits[id]?.was[name] !== storedAt(id, name);
  const changes = [...factsAt.keys()].flatMap((propertyId) => {
    const names = FACT_NAMES.filter((name) => isEdited(propertyId, name));
    const cells = (value: typeof valueAt) =>
      Object.fromEntries(names.map((name) => [name, value(propertyId, name)]));
    // A clash is on the screen by now, so saving replaces the other value knowingly.
    return names.length > 0 ? { propertyId, facts: cells(valueAt), was: cells(storedAt) } : [];
  });

  function keep(next: Partial<Edits>): void {
    keepDraft(DRAFT, Object.keys(next).length > 0 ? next : undefined);
    setEdits(next);
  }

  function type(ids: string[], name: FactName, value: string): void {
    const typed = ids.map((id) => {
      const { facts, was } = edits[id] ?? {};
      return [
        id,
        { facts: { ...facts, [name]: value }, was: { [name]: storedAt(id, name), ...was } },
      ];
    });
    keep({ ...edits, ...Object.fromEntries(typed) });
  }

  async function submit(event: SyntheticEvent): Promise<void> {
    event.preventDefault();
    const { data } = await save({ body: { changes } });
    await reload();
    if (!data) return;
    keep({});
    toast.success(t('amenities.savedAt', { count: changes.length }));
  }

  const [first] = page;
  return (
    <Form onSubmit={submit}>
      <Toggles
        label={t('table.columns')}
        options={(Object.keys(COLUMNS) as (keyof typeof COLUMNS)[]).map((key) => [
          key,
          t(`table.${key}`),
        ])}
        value={view}
        onChange={setView}
      />
      <div className="card px-3 py-1">
        <table className="w-full table-fixed text-sm max-sm:block">
          <thead className="max-sm:block">
            <tr className="text-left text-soft *:py-2 *:font-medium max-sm:grid max-sm:grid-cols-2 max-sm:gap-x-2">
              <th className="max-sm:sr-only">{t('picker.label')}</th>
              {COLUMNS[view].map((name) => (
                <th key={name} className="sm:pl-2">
                  <span className="flex items-center justify-between">
                    {t(`fact.${name}`)}
                    {first && name in USUAL_TIMES && (
                      <IconButton
                        icon={ArrowDownToLine}
                        label={t('table.fillDown', { name: t(`fact.${name}`) })}
                        disabled={!valueAt(first._id, name)}
                        onClick={() =>
                          type(
                            properties.map(({ _id }) => _id),
                            name,
                            valueAt(first._id, name),
                          )
                        }
                      />
                    )}
                  </span>
                </th>
              ))}
            </tr>
          </thead>
          <tbody className="max-sm:block">
            {page.map(({ _id, name: home }) => (
              <tr
                key={_id}
                className="border-t border-line max-sm:grid max-sm:grid-cols-2 max-sm:gap-x-2 max-sm:pt-1.5"
              >
                <th scope="row" className="text-left font-medium max-sm:col-span-2">
                  {home}
                </th>
                {COLUMNS[view].map((name) => {
                  const cell = {
                    'aria-label': `${home}: ${t(`fact.${name}`)}`,
                    className: `control block ${isEdited(_id, name) ? 'bg-glow!' : ''}`,
                    autoComplete: 'off',
                    readOnly: isLoading,
                    value: valueAt(_id, name),
                    onChange: ({ target }: { target: { value: string } }) =>
                      type([_id], name, target.value),
                  };
                  return (
                    <td key={name} className="py-1.5 align-top sm:pl-2">
                      {isFreeText(name) ? (
                        <textarea {...cell} rows={1} maxLength={LIMITS.fact} />
                      ) : (
                        <input
                          {...cell}
                          type={name in USUAL_TIMES ? 'time' : 'text'}
                          maxLength={name === 'address' ? LIMITS.location : LIMITS.name}
                        />
                      )}
                      {clashes(_id, name) && <Theirs value={storedAt(_id, name)} />}
                    </td>
                  );
                })}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      {pager}
      {changes.length > 0 && (
        <FormFoot
          problem={
            error &&
            (hasCode(error, 'STALE_VERSION')
              ? t('clash.form')
              : explain(error, 'errors.SERVER_ERROR'))
          }
        >
          <Button type="submit" variant="primary" busy={isLoading}>
            {t('table.save', { count: changes.length })}
          </Button>
          <Button variant="quiet" onClick={() => keep({})}>
            {t('common.discard')}
          </Button>
        </FormFoot>
      )}
    </Form>
  );
}

/** The essentials of many homes, edited together. Edits to homes that the search hides are saved too. */
export function FactsTable({ properties }: { properties: Property[] }) {
  const query = useFactsQuery({});
  return (
    <Loaded query={query} failed="properties.loadFailed">
      {(stored) => <Table properties={properties} stored={stored} reload={query.refetch} />}
    </Loaded>
  );
}
