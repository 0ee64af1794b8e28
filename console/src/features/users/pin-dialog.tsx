import { Copy } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { Button } from '../../components/button.tsx';
import { Dialog } from '../../components/dialog.tsx';
import { Choice, ChoiceGroup } from '../../components/field.tsx';
import { Form, FormActions } from '../../components/form.tsx';
import { Notice } from '../../components/notice.tsx';
import { copyText } from '../../lib/copy.ts';
import { explain } from '../../lib/explain.ts';
import { useCheckedForm } from '../../lib/use-checked-form.ts';
import { useGeneratePinMutation } from './api.ts';

const PIN_ROLES = ['host', 'manager'] as const;
export type PinRole = (typeof PIN_ROLES)[number];

export function PinDialog({ role, onClose }: { role: PinRole; onClose: () => void }) {
  const { t } = useTranslation();
  const form = useCheckedForm<{ role: PinRole }>({ role });
  const [generate, { data, error, isLoading }] = useGeneratePinMutation();
  return (
    <Dialog title={t('pin.title')} description={t('pin.lead')} onClose={onClose}>
      {data ? (
        <>
          <output className="rounded-xl bg-glow py-5 text-center font-mono text-3xl font-bold tracking-widest">
            {data.pin}
          </output>
          <Button variant="primary" icon={Copy} onClick={() => copyText(data.pin)}>
            {t('common.copy')}
          </Button>
        </>
      ) : (
        <Form onSubmit={form.handleSubmit((body) => generate({ body }))}>
          <ChoiceGroup legend={t('account.role')}>
            {PIN_ROLES.map((value) => (
              <Choice
                key={value}
                type="radio"
                value={value}
                label={t(`pin.${value}`)}
                hint={t(`pin.${value}.hint`)}
                {...form.field('role')}
              />
            ))}
          </ChoiceGroup>
          <Notice tone="bad">{error && explain(error, 'pin.failed')}</Notice>
          <FormActions busy={isLoading} onCancel={onClose} submit={t('pin.generate')} />
        </Form>
      )}
    </Dialog>
  );
}
