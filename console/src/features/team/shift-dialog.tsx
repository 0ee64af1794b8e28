import type { Shift, Team } from '@porchlight/shared/contract';
import { useTranslation } from 'react-i18next';
import { Dialog } from '../../components/dialog.tsx';
import { Field, Select } from '../../components/field.tsx';
import { Form, FormActions } from '../../components/form.tsx';
import { Notice } from '../../components/notice.tsx';
import { ManyToggles } from '../../components/toggles.tsx';
import { explain } from '../../lib/explain.ts';
import { required } from '../../lib/field-rules.ts';
import { useFormat } from '../../lib/format.ts';
import { useGroups } from '../../lib/groups.ts';
import { isSameValue } from '../../lib/merge-fields.ts';
import { useCheckedForm } from '../../lib/use-checked-form.ts';
import { useChangeRota, WEEK } from './use-rota.ts';

export function ShiftDialog({
  shift,
  people,
  onClose,
}: {
  shift?: Shift;
  people: Team['people'];
  onClose: () => void;
}) {
  const { t } = useTranslation();
  const format = useFormat();
  const groups = useGroups().filter(({ isOwned }) => isOwned);
  const change = useChangeRota();
  const form = useCheckedForm<Shift>(
    shift ?? {
      userId: (people[1] ?? people[0])?._id,
      days: WEEK.slice(0, 5),
      from: '09:00',
      until: '17:00',
      groupIds: [],
    },
  );
  const { days, groupIds, from, until } = form.watch();

  const submit = form.handleSubmit(async (saved) => {
    if (saved.days.length === 0) return form.setError('root', { message: t('duty.needsDay') });
    const { error } = await change(({ shifts }) => ({
      shifts: [...shifts.filter((it) => !isSameValue(it, shift) && !isSameValue(it, saved)), saved],
    }));
    if (error) return form.setError('root', { message: explain(error, 'errors.SERVER_ERROR') });
    onClose();
  });

  return (
    <Dialog title={t(shift ? 'duty.editShift' : 'duty.addShift')} onClose={onClose}>
      <Form onSubmit={submit}>
        <Select
          label={t('duty.who')}
          options={people.map(({ _id, name }) => [_id, name])}
          {...form.field('userId')}
        />
        <ManyToggles
          label={t('duty.days')}
          options={WEEK.map((day) => [day, format.dayOfWeek(day)])}
          values={days}
          onChange={(chosen) => form.setValue('days', chosen)}
        />
        <div className="grid grid-cols-2 gap-4">
          <Field type="time" label={t('duty.from')} {...form.field('from', required)} />
          <Field
            type="time"
            label={t('duty.until')}
            hint={until <= from && t('duty.nextDay')}
            {...form.field('until', required)}
          />
        </div>
        {groups.length > 0 && (
          <ManyToggles
            label={t('groups.title')}
            hint={t('duty.groups.hint')}
            options={groups.map(({ _id, name }) => [_id, name])}
            values={groupIds}
            onChange={(chosen) => form.setValue('groupIds', chosen)}
          />
        )}
        <Notice tone="bad">{form.formState.errors.root?.message}</Notice>
        <FormActions busy={form.formState.isSubmitting} onCancel={onClose} />
      </Form>
    </Dialog>
  );
}
