import type { Cleaner } from '@porchlight/shared/contract';
import { LANGUAGE_NAMES } from '@porchlight/shared/i18n/languages';
import {
  CalendarPlus,
  Copy,
  ExternalLink,
  ListChecks,
  Pencil,
  Plus,
  Sparkles,
  Trash2,
} from 'lucide-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Button, buttonClass, IconButton } from '../../components/button.tsx';
import { ConfirmDialog } from '../../components/dialog.tsx';
import { HomesBadges } from '../../components/homes-badges.tsx';
import { LocalAddressNotice } from '../../components/local-address-notice.tsx';
import { Badges, joined, Row, Rows } from '../../components/rows.tsx';
import { Empty, Loaded } from '../../components/states.tsx';
import { useCleanersQuery } from '../../lib/cleaning.ts';
import { copyText } from '../../lib/copy.ts';
import { report } from '../../lib/report.ts';
import { useRemoveCleanerMutation } from './api.ts';
import { ChecklistDialog } from './checklist-dialog.tsx';
import { CleanerDialog } from './cleaner-dialog.tsx';
import { CleaningFrame } from './cleaning-frame.tsx';

function CleanerRow({ cleaner, onEdit }: { cleaner: Cleaner; onEdit: () => void }) {
  const { t } = useTranslation();
  const [remove] = useRemoveCleanerMutation();
  const [isRemoving, setRemoving] = useState(false);
  const { _id: id, name, language, url, calendarUrl } = cleaner;

  return (
    <Row
      title={name}
      detail={joined(language && LANGUAGE_NAMES[language], !url && t('cleaners.notYours'))}
      actions={
        url && (
          <>
            <Button icon={Copy} onClick={() => copyText(url)}>
              {t('codes.copy')}
            </Button>
            <a href={url} target="_blank" rel="noreferrer" className={buttonClass('quiet')}>
              <ExternalLink />
              {t('cleaners.open')}
            </a>
            <IconButton
              icon={CalendarPlus}
              label={t('cleaners.copyCalendar')}
              onClick={() => copyText(calendarUrl ?? '')}
            />
            <IconButton icon={Pencil} label={t('common.edit')} onClick={onEdit} />
            <IconButton
              icon={Trash2}
              label={t('common.remove')}
              onClick={() => setRemoving(true)}
            />
          </>
        )
      }
    >
      <Badges>
        <HomesBadges {...cleaner} />
      </Badges>
      {isRemoving && (
        <ConfirmDialog
          title={name}
          description={t('cleaners.removeWarning')}
          action={t('common.remove')}
          onConfirm={() =>
            report(remove({ params: { id } }), 'cleaners.removed', 'errors.SERVER_ERROR')
          }
          onClose={() => setRemoving(false)}
        />
      )}
    </Row>
  );
}

export default function CleanersPage() {
  const { t } = useTranslation();
  const query = useCleanersQuery({});
  const [editing, setEditing] = useState<{ cleaner?: Cleaner }>();
  const [isListing, setListing] = useState(false);

  return (
    <CleaningFrame
      action={
        <>
          <Button variant="primary" icon={Plus} onClick={() => setEditing({})}>
            {t('cleaners.add')}
          </Button>
          <Button icon={ListChecks} onClick={() => setListing(true)}>
            {t('cleaning.setChecklist')}
          </Button>
        </>
      }
    >
      <p className="max-w-3xl text-soft">{t('cleaners.lead')}</p>
      <LocalAddressNotice url={query.data?.find(({ url }) => url)?.url ?? undefined} />
      <Loaded query={query} failed="errors.SERVER_ERROR">
        {(cleaners) =>
          cleaners.length === 0 ? (
            <Empty icon={Sparkles} text={t('cleaners.empty')} />
          ) : (
            <Rows>
              {cleaners.map((cleaner) => (
                <CleanerRow
                  key={cleaner._id}
                  cleaner={cleaner}
                  onEdit={() => setEditing({ cleaner })}
                />
              ))}
            </Rows>
          )
        }
      </Loaded>
      {editing && <CleanerDialog {...editing} onClose={() => setEditing(undefined)} />}
      {isListing && <ChecklistDialog onClose={() => setListing(false)} />}
    </CleaningFrame>
  );
}
