import { useTranslation } from 'react-i18next';
import { Button } from '../../components/button.tsx';
import { Dialog } from '../../components/dialog.tsx';
import { Facts } from '../../components/panel.tsx';
import { Loaded } from '../../components/states.tsx';
import { SuspectCard, titleOf } from '../../components/suspect-card.tsx';
import { usePublicTextsQuery } from '../../lib/secrets.ts';

interface Props {
  propertyId: string;
  busy: boolean;
  onConfirm: () => void;
  onClose: () => void;
}

/** All that the website's visitors will be able to learn, before they can. */
export function PublicPreview({ propertyId, busy, onConfirm, onClose }: Props) {
  const { t } = useTranslation();
  const query = usePublicTextsQuery({ params: { propertyId } });
  return (
    <Dialog wide title={t('embed.review')} description={t('embed.review.lead')} onClose={onClose}>
      <Loaded query={query} failed="faqs.loadFailed">
        {({ texts, hostContact }) => {
          const suspects = texts.flatMap(({ suspect }) => suspect ?? []);
          const facts = texts.flatMap((it): [string, string][] =>
            it.suspect ? [] : [[titleOf(it), it.text || it.title]],
          );
          if (hostContact) {
            const { name, phone } = hostContact;
            facts.push([t('fact.contact'), [name, phone].filter(Boolean).join(' · ')]);
          }
          return (
            <>
              <ul className="grid grid-cols-1 gap-3 empty:hidden">
                {suspects.map((suspect) => (
                  <SuspectCard key={suspect._id} suspect={suspect} />
                ))}
              </ul>
              <Facts facts={facts} />
              {facts.length + suspects.length === 0 && <p>{t('embed.nothingPublic')}</p>}
              <div className="flex flex-wrap justify-end gap-2">
                <Button onClick={onClose}>{t('common.cancel')}</Button>
                <Button
                  variant={suspects.length > 0 ? 'danger' : 'primary'}
                  busy={busy}
                  onClick={onConfirm}
                >
                  {t(suspects.length > 0 ? 'embed.switchOnAnyway' : 'embed.switchOn')}
                </Button>
              </div>
            </>
          );
        }}
      </Loaded>
    </Dialog>
  );
}
