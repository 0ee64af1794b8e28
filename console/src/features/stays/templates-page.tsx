import type { Template } from '@porchlight/shared/contract';
import { Mail, Pencil, Plus } from 'lucide-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Badge } from '../../components/badge.tsx';
import { Button, IconButton } from '../../components/button.tsx';
import { HomesBadges } from '../../components/homes-badges.tsx';
import { Notice } from '../../components/notice.tsx';
import { Empty, Loaded } from '../../components/states.tsx';
import { useFormat } from '../../lib/format.ts';
import { useLanguage } from '../../lib/i18n.ts';
import { useInstallationQuery, usePropertiesQuery } from '../../lib/queries.ts';
import { useTemplatesQuery } from './api.ts';
import { StaysFrame } from './stays-frame.tsx';
import { TemplateDialog } from './template-dialog.tsx';
import { templateName } from './template-name.ts';

/** In the order of a stay, as far as that can be said without its length. */
const byTime = (a: Template, b: Template) =>
  a.anchor.localeCompare(b.anchor) || a.days - b.days || a.at.localeCompare(b.at);

function TemplateCard({ template, onEdit }: { template: Template; onEdit: () => void }) {
  const { t } = useTranslation();
  const format = useFormat();
  const language = useLanguage();
  const { texts, readyTexts, anchor, days, at, propertyIds, isOn } = template;
  const side = days < 0 ? 'before' : days > 0 ? 'after' : 'on';
  return (
    <li className="card grid grid-cols-1 content-start gap-2 p-4">
      <div className="flex items-start gap-2">
        <div className="min-w-0 flex-1">
          <h2 className="font-semibold">{templateName(template)}</h2>
          <p className="text-sm">
            {t(`template.when.${side}.${anchor}`, {
              count: Math.abs(days),
              time: format.clock(at),
            })}
          </p>
        </div>
        <IconButton
          icon={Pencil}
          label={`${t('common.edit')}: ${templateName(template)}`}
          onClick={onEdit}
        />
      </div>
      <p className="line-clamp-2 text-sm text-soft">
        {texts[language] ?? readyTexts[language] ?? Object.values(texts)[0]}
      </p>
      <div className="flex flex-wrap gap-1.5">
        <Badge tone={isOn ? 'good' : 'plain'}>{t(isOn ? 'template.on' : 'template.off')}</Badge>
        {propertyIds ? (
          <HomesBadges propertyIds={propertyIds} groupIds={template.groupIds ?? []} />
        ) : (
          <Badge>{t('picker.everywhere')}</Badge>
        )}
      </div>
    </li>
  );
}

function Templates() {
  const { t } = useTranslation();
  const query = useTemplatesQuery({});
  const owned = usePropertiesQuery().data?.owned ?? [];
  const hasNoMailServer = useInstallationQuery().data?.mail === 'outbox';
  const [editing, setEditing] = useState<{ template?: Template }>();
  if (owned.length === 0) return <Empty icon={Mail} text={t('template.owners')} />;
  return (
    <>
      <p className="max-w-3xl text-soft">{t('template.lead')}</p>
      <Notice>{hasNoMailServer && t('timed.noMailServer')}</Notice>
      <Loaded query={query} failed="errors.SERVER_ERROR">
        {(templates) => (
          <ul className="grid grid-cols-1 gap-3 lg:grid-cols-2">
            {templates.toSorted(byTime).map((template) => (
              <TemplateCard
                key={template._id}
                template={template}
                onEdit={() => setEditing({ template })}
              />
            ))}
          </ul>
        )}
      </Loaded>
      <Button icon={Plus} className="justify-self-start" onClick={() => setEditing({})}>
        {t('template.add')}
      </Button>
      {editing && (
        <TemplateDialog {...editing} properties={owned} onClose={() => setEditing(undefined)} />
      )}
    </>
  );
}

export default function TemplatesPage() {
  return <StaysFrame>{() => <Templates />}</StaysFrame>;
}
