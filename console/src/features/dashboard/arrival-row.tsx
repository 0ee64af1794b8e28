import type { Today as Day } from '@porchlight/shared/contract';
import { LIMITS } from '@porchlight/shared/rules/limits';
import {
  Check,
  ChevronRight,
  ClipboardList,
  KeyRound,
  Link2,
  type LucideIcon,
  Sparkles,
  Wrench,
} from 'lucide-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useNavigate } from 'react-router-dom';
import { Badge } from '../../components/badge.tsx';
import { Dialog } from '../../components/dialog.tsx';
import { Field } from '../../components/field.tsx';
import { Form, FormActions } from '../../components/form.tsx';
import { StayRow } from '../../components/stay-row.tsx';
import { required } from '../../lib/field-rules.ts';
import { useOverlay } from '../../lib/overlay.ts';
import { paths } from '../../lib/paths.ts';
import { confirmInToast, report } from '../../lib/report.ts';
import { nameOf } from '../../lib/stay-name.ts';
import { useEditStayMutation } from '../../lib/stays.ts';
import { useCheckedForm } from '../../lib/use-checked-form.ts';
import { useFinishTurnover } from '../../lib/use-finish-turnover.ts';

type Arrival = Day['arrivals'][number];

function DoorCodeDialog({ stay, onClose }: { stay: Arrival; onClose: () => void }) {
  const { t } = useTranslation();
  const form = useCheckedForm({ doorCode: '' });
  const [edit] = useEditStayMutation();
  const submit = form.handleSubmit(async (body) => {
    if (
      await report(edit({ params: { id: stay._id }, body }), 'common.saved', 'errors.SERVER_ERROR')
    )
      onClose();
  });
  return (
    <Dialog
      title={stay.property.name}
      description={t('today.doorCode.hint', { name: nameOf(stay) })}
      onClose={onClose}
    >
      <Form onSubmit={submit}>
        <Field
          label={t('fact.doorCode')}
          autoComplete="off"
          maxLength={LIMITS.name}
          {...form.field('doorCode', required)}
        />
        <FormActions busy={form.formState.isSubmitting} onCancel={onClose} />
      </Form>
    </Dialog>
  );
}

/** Each thing that an arrival lacks is the button that mends it. */
export function ArrivalRow({ stay }: { stay: Arrival }) {
  const { t } = useTranslation();
  const { open } = useOverlay('stay');
  const navigate = useNavigate();
  const { finish } = useFinishTurnover();
  const [isSettingCode, setSettingCode] = useState(false);
  const remedies: Record<Arrival['needs'][number], [LucideIcon, () => void]> = {
    doorCode: [KeyRound, () => setSettingCode(true)],
    clean: [
      Sparkles,
      () =>
        confirmInToast(
          t('today.cleanQuestion', { name: stay.property.name }),
          t('common.done'),
          () => finish(stay.turnoverId ?? '', stay.property.name),
        ),
    ],
    task: [Wrench, () => navigate(paths.tasks)],
    form: [ClipboardList, () => open(stay._id)],
    link: [Link2, () => open(stay._id)],
  };

  return (
    <StayRow stay={stay} end="checkIn">
      {stay.needs.length === 0 && !stay.isHeld && (
        <Badge tone="good" icon={Check}>
          {t('today.ready')}
        </Badge>
      )}
      {stay.needs.map((need) => {
        const [Icon, mend] = remedies[need];
        const colors = need === 'doorCode' ? 'bg-bad-wash text-bad' : 'bg-glow text-ember';
        return (
          <button
            key={need}
            type="button"
            className={`flex min-h-7 items-center gap-1 rounded-full border border-current/30 px-2.5 text-xs font-semibold hover:border-current ${colors}`}
            onClick={mend}
          >
            <Icon />
            {t(`today.need.${need}`)}
            <ChevronRight />
          </button>
        );
      })}
      {isSettingCode && <DoorCodeDialog stay={stay} onClose={() => setSettingCode(false)} />}
    </StayRow>
  );
}
