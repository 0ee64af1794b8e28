import type { Suspect } from '@porchlight/shared/contract';
import { ShieldCheck } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { Page, Section } from '../../components/page.tsx';
import { usePaging } from '../../components/pager.tsx';
import { Empty, Loaded } from '../../components/states.tsx';
import { SuspectCard } from '../../components/suspect-card.tsx';
import { useSuspectsQuery } from '../../lib/secrets.ts';

function Suspects({ kind, suspects }: { kind: 'exposed' | 'typed'; suspects: Suspect[] }) {
  const { t } = useTranslation();
  const { page, pager } = usePaging(suspects, 20, '');
  return (
    <Section title={t(`secrets.${kind}`, { number: suspects.length })}>
      <p className="text-sm text-soft">{t(`secrets.${kind}.hint`)}</p>
      <ul className="grid grid-cols-1 gap-3">
        {page.map((suspect) => (
          <SuspectCard key={suspect._id} suspect={suspect} />
        ))}
      </ul>
      {pager}
    </Section>
  );
}

export default function SecretsPage() {
  const { t } = useTranslation();
  return (
    <Page title={t('secrets.title')} lead={t('secrets.lead')}>
      <Loaded query={useSuspectsQuery({ query: {} })} failed="errors.SERVER_ERROR">
        {(all) => {
          const exposed = all.filter(({ visibility }) => visibility !== 'stay');
          const typed = all.filter(({ visibility }) => visibility === 'stay');
          return (
            <>
              {exposed.length > 0 ? (
                <Suspects kind="exposed" suspects={exposed} />
              ) : (
                <Empty icon={ShieldCheck} text={t('secrets.none')} />
              )}
              {typed.length > 0 && <Suspects kind="typed" suspects={typed} />}
            </>
          );
        }}
      </Loaded>
    </Page>
  );
}
