import type { AccessCode, Property } from '@porchlight/shared/contract';
import { Copy, Download, Link2, Trash2 } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { Badge } from '../../components/badge.tsx';
import { Button, buttonClass, IconButton } from '../../components/button.tsx';
import { useDeleteCodeMutation } from '../../lib/access-codes.ts';
import { copyText } from '../../lib/copy.ts';
import { useFormat } from '../../lib/format.ts';
import { confirmInToast, report } from '../../lib/report.ts';
import { StatusBadge, statusOf } from './status-badge.tsx';

interface Props {
  code: AccessCode;
  property: Property;
  isNew: boolean;
}

export function AccessCard({ code, property, isNew }: Props) {
  const { t } = useTranslation();
  const format = useFormat();
  const [remove] = useDeleteCodeMutation();
  const status = statusOf(code);
  const isExpired = status === 'expired';
  // By path, since the console may be open under another name than the public address.
  const image = code.cloudinaryUrl && new URL(code.cloudinaryUrl).pathname;
  const askToDelete = () =>
    confirmInToast(t('codes.deleteQuestion'), t('common.delete'), () =>
      report(remove({ params: { id: code._id } }), 'codes.deleted', 'codes.deleteFailed'),
    );

  return (
    <li
      className={`card flex min-w-0 flex-col gap-3 p-4 ${isNew ? 'ring-2 ring-accent' : ''} ${isExpired ? 'bg-well text-soft' : ''}`}
    >
      <div className="flex gap-4">
        <div
          className={`grid size-24 shrink-0 place-items-center overflow-hidden rounded-xl border border-line bg-glow text-2xl text-ember sm:size-32 ${isExpired ? 'opacity-40' : ''}`}
        >
          {image ? (
            <img src={image} alt={t('codes.imageAlt', { name: property.name })} />
          ) : (
            <Link2 />
          )}
        </div>
        <div className="grid min-w-0 grid-cols-1 content-start gap-1.5">
          <h2 className="font-semibold">
            {code.label || t(image ? 'codes.qrcode' : 'codes.link')}
          </h2>
          <div className="flex flex-wrap gap-1.5">
            <StatusBadge status={status} />
            {isNew && <Badge>{t('codes.new')}</Badge>}
          </div>
          <p className="text-sm text-soft">
            {code.expiresAt
              ? t(isExpired ? 'codes.ended' : 'codes.ends', {
                  when: format.relative(code.expiresAt),
                })
              : t('codes.created', { date: format.date(code.createdAt) })}
            {code.expiresAt && (
              <time dateTime={code.expiresAt} className="block">
                {format.dateTime(code.expiresAt, property.timeZone ?? 'UTC')}
                {!property.timeZone && ' UTC'}
              </time>
            )}
          </p>
          <a
            href={code.url}
            target="_blank"
            rel="noreferrer"
            className="link truncate py-0.5 text-sm"
          >
            {code.url}
          </a>
        </div>
      </div>
      <div className="mt-auto flex items-center gap-1.5 border-t border-line pt-3">
        <div className="flex flex-1 flex-wrap gap-1.5">
          <Button icon={Copy} onClick={() => copyText(code.url)}>
            {t('codes.copy')}
          </Button>
          {image && (
            <a href={image} download={`${property.name}.png`} className={buttonClass()}>
              <Download />
              {t('codes.download')}
            </a>
          )}
        </div>
        <IconButton icon={Trash2} label={t('common.delete')} onClick={askToDelete} />
      </div>
    </li>
  );
}
