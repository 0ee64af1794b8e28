import type { DetailsInput, Essentials } from '@porchlight/shared/contract';
import { DETAIL_NAMES } from '@porchlight/shared/rules/details';
import { useTranslation } from 'react-i18next';
import { toast } from 'sonner';
import { Form } from '../../components/form.tsx';
import { Panel } from '../../components/panel.tsx';
import { send } from '../../lib/api.ts';
import { useSettleVisibility } from '../../lib/audience.ts';
import { useDetailTexts } from '../../lib/detail-names.ts';
import { useEditForm } from '../../lib/use-edit-form.ts';
import { AmenityRows, GROUPS } from './amenity-rows.tsx';
import { useSaveEssentialsMutation } from './api.ts';
import { writtenNote } from './detail-note.tsx';
import { toTyped, toValue } from './detail-values.ts';
import { RuleFields } from './rule-fields.tsx';
import { SaveBar } from './save-bar.tsx';

export function AmenitiesForm({
  propertyId,
  essentials,
}: {
  propertyId: string;
  essentials: Essentials;
}) {
  const { t } = useTranslation();
  const texts = useDetailTexts();
  const [save] = useSaveEssentialsMutation();
  const settle = useSettleVisibility();
  const params = { propertyId };
  const form = useEditForm({
    stored: essentials,
    toValues: (stored = essentials) => toTyped(stored.details),
    reread: () => send('GET /api/essentials/:propertyId', { params }),
    keptAs: `amenities:${propertyId}`,
  });

  const submit = form.handleSave(async ({ values, changes }) => {
    const details: DetailsInput = {};
    for (const name of DETAIL_NAMES.filter((it) => it in changes)) {
      const typed = values[name];
      const text = typed.note.trim();
      const visibility = text
        ? await settle(writtenNote(propertyId, texts[`${name}.name`], text), typed)
        : typed.visibility;
      if (!visibility) return t('errors.SERVER_ERROR');
      Object.assign(details, {
        [name]: typed.value ? { value: toValue(name, typed), note: { text, visibility } } : null,
      });
    }
    const { data, error } = await save({ params, body: { details } });
    if (!data) return error;
    toast.success(t('common.saved'));
    form.restart(data);
  });

  return (
    <Form onSubmit={submit}>
      <Panel title={t('amenities.rules')}>
        <RuleFields form={form} propertyId={propertyId} />
      </Panel>
      <p className="text-sm text-soft">{t('amenities.hint')}</p>
      <div className="gap-4 lg:columns-2 *:mb-4 *:break-inside-avoid">
        {GROUPS.map((group) => (
          <Panel key={group} title={texts[`group.${group}`]}>
            <AmenityRows form={form} propertyId={propertyId} group={group} />
          </Panel>
        ))}
      </div>
      <SaveBar form={form} />
    </Form>
  );
}
