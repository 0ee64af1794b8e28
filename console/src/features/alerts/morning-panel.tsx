import type { AlertSettings } from '@porchlight/shared/contract';
import { useTranslation } from 'react-i18next';
import { Button } from '../../components/button.tsx';
import { Choice, Field } from '../../components/field.tsx';
import { Form } from '../../components/form.tsx';
import { Panel } from '../../components/panel.tsx';
import { localTimeZone } from '../../lib/countries-and-zones.ts';
import { required } from '../../lib/field-rules.ts';
import { report } from '../../lib/report.ts';
import { useCheckedForm } from '../../lib/use-checked-form.ts';
import { useChooseChannelsMutation } from './api.ts';

export function MorningPanel({ morningMail }: AlertSettings) {
  const { t } = useTranslation();
  const [choose] = useChooseChannelsMutation();
  const form = useCheckedForm({ at: morningMail?.at ?? '07:30' });
  const save = (at: string | null) =>
    report(
      choose({ body: { morningMail: at ? { at, timeZone: localTimeZone() } : null } }),
      'common.saved',
      'errors.SERVER_ERROR',
    );

  return (
    <Panel title={t('morning.title')}>
      <Choice
        label={t('morning.isOn')}
        checked={morningMail !== null}
        onChange={({ target }) => save(target.checked ? form.getValues('at') || '07:30' : null)}
      />
      {morningMail && (
        <Form onSubmit={form.handleSubmit(({ at }) => save(at))}>
          <Field
            type="time"
            label={t('template.at')}
            hint={morningMail.timeZone}
            className="control w-36"
            {...form.field('at', required)}
          />
          <Button type="submit" busy={form.formState.isSubmitting} className="justify-self-start">
            {t('morning.setTime')}
          </Button>
        </Form>
      )}
    </Panel>
  );
}
