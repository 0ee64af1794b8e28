import type { HostText, Suspect } from '@porchlight/shared/contract';
import { DOOR_CODE, FACT_NAMES } from '@porchlight/shared/rules/facts';
import { t } from 'i18next';
import { useTranslation } from 'react-i18next';
import { paths } from '../lib/paths.ts';
import { report } from '../lib/report.ts';
import { useFixSuspectMutation } from '../lib/secrets.ts';
import { Badge } from './badge.tsx';
import { Button, ButtonLink } from './button.tsx';
import { describeCodes } from './secret-notice.tsx';

const NAMED_HOMES = 3;

export function titleOf({ kind, key, title }: HostText): string {
  const fact = FACT_NAMES.find((name) => kind === 'fact' && name === key);
  return fact ? t(`fact.${fact}`) : title || t(`secrets.kind.${kind}`);
}

const editorsAt = (propertyId: string): Record<HostText['kind'], string> => ({
  faq: `${paths.faqs}/${propertyId}`,
  sharedFaq: paths.sharedFaqs,
  fact: `${paths.essentials}/${propertyId}`,
  notice: `${paths.essentials}/${propertyId}`,
  extra: paths.extras,
  tour: `${paths.tours}/${propertyId}`,
});

/** A text that may give a code away, with its fixes. */
export function SuspectCard({ suspect }: { suspect: Suspect }) {
  const { t } = useTranslation();
  const { _id: id, kind, text, visibility, properties, fixes } = suspect;
  const [send, { isLoading }] = useFixSuspectMutation();
  const propertyId = properties[0]?._id ?? '';
  const fix = (how: (typeof fixes)[number] | 'dismiss') =>
    report(
      send({ params: { id }, body: { propertyId, fix: how } }),
      `secrets.done.${how}`,
      'errors.SERVER_ERROR',
    );
  const homes =
    properties.length > NAMED_HOMES
      ? t('common.propertyCount', { count: properties.length })
      : properties.map(({ name }) => name).join(', ');
  const isExposed = visibility !== 'stay';

  return (
    <li className="card grid grid-cols-1 gap-2 p-4 sm:px-5">
      <div className="flex flex-wrap items-center justify-between gap-2">
        <p className="min-w-0 text-sm text-soft">
          {homes} · {t(`secrets.kind.${kind}`)}
        </p>
        <Badge tone={isExposed ? 'bad' : 'accent'}>{t(`secrets.seenBy.${visibility}`)}</Badge>
      </div>
      <h3 className="font-semibold">{titleOf(suspect)}</h3>
      <p className="whitespace-pre-wrap rounded-xl bg-well p-3 text-sm">{text}</p>
      <p className="text-sm">{describeCodes(suspect) || t('secrets.override')}</p>
      <div className="flex flex-wrap gap-2">
        {fixes.map((how, at) => (
          <Button
            key={how}
            variant={at === 0 && isExposed ? 'primary' : 'plain'}
            disabled={isLoading}
            onClick={() => fix(how)}
          >
            {t(`secrets.fix.${how}`, { placeholder: DOOR_CODE })}
          </Button>
        ))}
        <ButtonLink
          variant="quiet"
          to={
            suspect.key.endsWith('.note')
              ? `${paths.amenities}/${propertyId}`
              : editorsAt(propertyId)[kind]
          }
        >
          {t('common.edit')}
        </ButtonLink>
        <Button variant="quiet" disabled={isLoading} onClick={() => fix('dismiss')}>
          {t('secrets.fix.dismiss')}
        </Button>
      </div>
    </li>
  );
}
