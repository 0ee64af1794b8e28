import type { ApiKey } from '@porchlight/shared/contract';
import { LIMITS } from '@porchlight/shared/rules/limits';
import { SCOPES, type Scope } from '@porchlight/shared/rules/scopes';
import { Copy, KeyRound, Plus } from 'lucide-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Badge } from '../../components/badge.tsx';
import { Button } from '../../components/button.tsx';
import { Dialog } from '../../components/dialog.tsx';
import { Choice, ChoiceGroup, Field } from '../../components/field.tsx';
import { Form, FormActions } from '../../components/form.tsx';
import { Notice } from '../../components/notice.tsx';
import { Section } from '../../components/page.tsx';
import { Badges, joined, Row, Rows } from '../../components/rows.tsx';
import { Empty, Loaded } from '../../components/states.tsx';
import { copyText } from '../../lib/copy.ts';
import { explain } from '../../lib/explain.ts';
import { required } from '../../lib/field-rules.ts';
import { useFormat } from '../../lib/format.ts';
import { confirmInToast, report } from '../../lib/report.ts';
import { useCheckedForm } from '../../lib/use-checked-form.ts';
import { useAddKeyMutation, useKeysQuery, useRevokeKeyMutation } from './api.ts';

function NewKey({ onClose }: { onClose: () => void }) {
  const { t } = useTranslation();
  const form = useCheckedForm({ name: '', scopes: [] as Scope[] });
  const [add, { data, error }] = useAddKeyMutation();
  const submit = form.handleSubmit(({ name, scopes }) =>
    add({ body: { name, scopes: scopes.length > 0 ? scopes : ['read'] } }),
  );

  if (data) {
    return (
      <Dialog title={data.name} description={t('keys.once')} isEdited={false} onClose={onClose}>
        <code className="wrap-anywhere select-all rounded-xl bg-well p-3.5 text-sm">
          {data.key}
        </code>
        <div className="flex justify-end gap-2">
          <Button onClick={onClose}>{t('common.done')}</Button>
          <Button variant="primary" icon={Copy} onClick={() => copyText(data.key)}>
            {t('common.copy')}
          </Button>
        </div>
      </Dialog>
    );
  }

  return (
    <Dialog title={t('keys.add')} onClose={onClose}>
      <Form onSubmit={submit}>
        <Field
          label={t('extras.name')}
          placeholder={t('keys.example')}
          maxLength={LIMITS.name}
          {...form.field('name', required)}
        />
        <ChoiceGroup legend={t('keys.scopes')}>
          {SCOPES.map((scope) => (
            <Choice
              key={scope}
              label={t(`keys.scope.${scope}`)}
              hint={t(`keys.scope.${scope}.hint`)}
              {...(scope === 'read'
                ? { checked: true, disabled: true }
                : { value: scope, ...form.field('scopes') })}
            />
          ))}
        </ChoiceGroup>
        <Notice tone="bad">{error && explain(error, 'errors.SERVER_ERROR')}</Notice>
        <FormActions
          busy={form.formState.isSubmitting}
          submit={t('keys.make')}
          onCancel={onClose}
        />
      </Form>
    </Dialog>
  );
}

export function Keys() {
  const { t } = useTranslation();
  const format = useFormat();
  const [isAdding, setAdding] = useState(false);
  const [revoke] = useRevokeKeyMutation();
  const askToRevoke = ({ _id: id, name }: ApiKey) =>
    confirmInToast(t('keys.revokeQuestion', { name }), t('keys.revoke'), () =>
      report(revoke({ params: { id } }), 'keys.revoked', 'errors.SERVER_ERROR'),
    );

  return (
    <Section
      title={t('keys.title')}
      action={
        <Button icon={Plus} onClick={() => setAdding(true)}>
          {t('keys.add')}
        </Button>
      }
    >
      <Loaded query={useKeysQuery({})} failed="errors.SERVER_ERROR">
        {(keys) =>
          keys.length === 0 ? (
            <Empty icon={KeyRound} text={t('keys.empty')} />
          ) : (
            <Rows>
              {keys.map((key) => (
                <Row
                  key={key._id}
                  title={key.name}
                  detail={joined(
                    `…${key.ending}`,
                    key.lastUsedAt
                      ? t('keys.used', { when: format.relative(key.lastUsedAt) })
                      : t('keys.unused'),
                  )}
                  actions={<Button onClick={() => askToRevoke(key)}>{t('keys.revoke')}</Button>}
                >
                  <Badges>
                    {key.scopes.map((scope) => (
                      <Badge key={scope}>{t(`keys.scope.${scope}`)}</Badge>
                    ))}
                  </Badges>
                </Row>
              ))}
            </Rows>
          )
        }
      </Loaded>
      {isAdding && <NewKey onClose={() => setAdding(false)} />}
    </Section>
  );
}
