import type { AccessCode, Appearance } from '@porchlight/shared/contract';
import { LIMITS } from '@porchlight/shared/rules/limits';
import { exactOrigin } from '@porchlight/shared/rules/origin';
import { Copy } from 'lucide-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Button } from '../../components/button.tsx';
import { Field, Select, TextArea } from '../../components/field.tsx';
import { Form } from '../../components/form.tsx';
import { LocalAddressNotice } from '../../components/local-address-notice.tsx';
import { Notice } from '../../components/notice.tsx';
import { useDeleteCodeMutation, useGenerateCodeMutation } from '../../lib/access-codes.ts';
import { send } from '../../lib/api.ts';
import { copyText } from '../../lib/copy.ts';
import { confirmInToast, report } from '../../lib/report.ts';
import { useDebounced } from '../../lib/use-debounced.ts';
import { picked, useEditForm } from '../../lib/use-edit-form.ts';
import { useEditEmbedMutation } from './api.ts';
import { LivePreview } from './live-preview.tsx';
import { PublicPreview } from './public-preview.tsx';
import { DEFAULT_APPEARANCE, scriptTag } from './script-tag.ts';

const sitesIn = (text: string) => text.split(/[\s,]+/).filter(Boolean);

/** Hosts type "example.com", or paste the address of a page. Both mean that site. */
function originOf(site: string): string | null {
  const address = site.includes('://') ? site : `https://${site}`;
  return exactOrigin(address.split(/(?<![:/])[/?#]/)[0] ?? '');
}

export function EmbedEditor({
  propertyId,
  code,
}: {
  propertyId: string;
  code: AccessCode | undefined;
}) {
  const { t } = useTranslation();
  const form = useEditForm({
    stored: code,
    toValues: (stored): Appearance & { sites: string } => ({
      ...(stored?.appearance ?? DEFAULT_APPEARANCE),
      sites: stored?.origins.join('\n') ?? '',
    }),
    reread: ({ _id }) =>
      picked(send('GET /api/qrcode/:propertyId', { params: { propertyId } }), (all) =>
        all.find((it) => it._id === _id),
      ),
    keptAs: `embed:${propertyId}`,
  });
  const [generate] = useGenerateCodeMutation();
  const [edit] = useEditEmbedMutation();
  const [remove] = useDeleteCodeMutation();
  const [isReviewing, setReviewing] = useState(false);
  const { sites: _, ...appearance } = form.watch();
  const greeting = useDebounced(appearance.greeting);

  function checkSites(text: string): true | string {
    const sites = sitesIn(text);
    if (sites.length === 0) return t('validation.required');
    if (sites.length > LIMITS.origins) return t('embed.tooManySites', { max: LIMITS.origins });
    const site = sites.find((typed) => !originOf(typed));
    return !site || t('embed.badSite', { site });
  }

  const save = form.handleSave(async ({ values: { sites, ...appearance } }) => {
    const origins = sitesIn(sites).flatMap((site) => originOf(site) ?? []);

    const body = { origins, appearance };
    const write = code
      ? edit({ params: { id: code._id }, body })
      : generate({ body: { ...body, propertyId, type: 'embed' } });
    await report(write, 'profile.saved', 'errors.SERVER_ERROR');
    const { data } = await write;
    if (!data) return;
    form.restart(data);
    setReviewing(false);
  });
  const submit = code ? save : form.handleSubmit(() => setReviewing(true));

  const askToRemove = (id: string) =>
    confirmInToast(t('embed.removeQuestion'), t('common.remove'), () =>
      report(remove({ params: { id } }), 'codes.deleted', 'codes.deleteFailed'),
    );

  return (
    <div className="grid gap-4 xl:grid-cols-2">
      <div className="card grid min-w-0 grid-cols-1 content-start gap-5 p-4 sm:p-5">
        <Form onSubmit={submit}>
          <TextArea
            label={t('embed.sites')}
            hint={t('embed.sites.hint')}
            rows={2}
            placeholder="https://www.example.com"
            autoCapitalize="none"
            {...form.field('sites', checkSites)}
          />
          <div className="grid gap-4 sm:grid-cols-[3fr_3fr_2fr]">
            <Select
              label={t('embed.mode')}
              options={[
                ['bubble', t('embed.bubble')],
                ['inline', t('embed.inline')],
              ]}
              {...form.field('mode')}
            />
            <Select
              label={t('embed.side')}
              options={[
                ['right', t('embed.right')],
                ['left', t('embed.left')],
              ]}
              {...form.field('side')}
            />
            <Field
              label={t('embed.color')}
              type="color"
              className="control h-11 p-1.5"
              {...form.field('color')}
            />
          </div>
          <Field
            label={t('embed.greeting')}
            hint={t('embed.greeting.hint')}
            maxLength={LIMITS.name}
            {...form.field('greeting')}
          />
          <Notice tone="bad">{form.formState.errors.root?.message}</Notice>
          <Button
            type="submit"
            variant={code ? 'plain' : 'primary'}
            busy={form.formState.isSubmitting}
          >
            {t(code ? 'common.save' : 'embed.create')}
          </Button>
        </Form>
        {code && (
          <div className="grid grid-cols-1 gap-3 border-t border-line pt-5">
            <LocalAddressNotice url={code.url} />
            <p className="text-sm text-soft">{t(`embed.paste.${appearance.mode}`)}</p>
            <code className="break-all rounded-xl bg-well p-3 text-xs">
              {scriptTag(code, appearance)}
            </code>
            <div className="flex flex-wrap justify-between gap-2">
              <Button
                variant="primary"
                icon={Copy}
                onClick={() => copyText(scriptTag(code, appearance))}
              >
                {t('common.copy')}
              </Button>
              <Button variant="quiet" onClick={() => askToRemove(code._id)}>
                {t('embed.remove')}
              </Button>
            </div>
          </div>
        )}
      </div>
      {isReviewing && (
        <PublicPreview
          propertyId={propertyId}
          busy={form.formState.isSubmitting}
          onConfirm={save}
          onClose={() => setReviewing(false)}
        />
      )}
      <LivePreview propertyId={propertyId} appearance={{ ...appearance, greeting }} />
    </div>
  );
}
