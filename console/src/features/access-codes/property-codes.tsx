import type { Property } from '@porchlight/shared/contract';
import { Globe, Plus, Printer, QrCode } from 'lucide-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Button, ButtonLink } from '../../components/button.tsx';
import { LocalAddressNotice } from '../../components/local-address-notice.tsx';
import { usePaging } from '../../components/pager.tsx';
import { Empty, Loaded } from '../../components/states.tsx';
import { useAccessCodesQuery } from '../../lib/access-codes.ts';
import { paths } from '../../lib/paths.ts';
import { AccessCard } from './access-card.tsx';
import { GenerateDialog } from './generate-dialog.tsx';
import { Legend } from './status-badge.tsx';

export function PropertyCodes({ property }: { property: Property }) {
  const { t } = useTranslation();
  const query = useAccessCodesQuery(property._id);
  const [isGenerating, setGenerating] = useState(false);
  const [newId, setNewId] = useState('');
  const codes = query.currentData?.filter(({ type }) => type !== 'embed') ?? [];
  const { page, pager } = usePaging(codes, 12, newId);
  return (
    <>
      <div className="flex flex-wrap gap-2">
        <Button variant="primary" icon={Plus} onClick={() => setGenerating(true)}>
          {t('codes.generate')}
        </Button>
        <ButtonLink to={`${paths.signs}/${property._id}`} icon={Printer}>
          {t('signs.title')}
        </ButtonLink>
        <ButtonLink to={`${paths.embed}/${property._id}`} icon={Globe}>
          {t('embed.title')}
        </ButtonLink>
      </div>
      <LocalAddressNotice url={codes[0]?.url} />
      <Loaded query={query} failed="codes.loadFailed">
        {() =>
          codes.length === 0 ? (
            <Empty icon={QrCode} text={t('codes.empty')} />
          ) : (
            <>
              <ul className="grid gap-3 lg:grid-cols-2">
                {page.map((code) => (
                  <AccessCard
                    key={code._id}
                    code={code}
                    property={property}
                    isNew={code._id === newId}
                  />
                ))}
              </ul>
              {pager}
            </>
          )
        }
      </Loaded>
      <Legend />
      {isGenerating && (
        <GenerateDialog
          property={property}
          onGenerated={setNewId}
          onClose={() => setGenerating(false)}
        />
      )}
    </>
  );
}
