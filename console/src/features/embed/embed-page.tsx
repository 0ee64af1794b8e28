import { Globe } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { Page, Section } from '../../components/page.tsx';
import { Loaded } from '../../components/states.tsx';
import { ForRouteProperty } from '../../components/with-properties.tsx';
import { useAccessCodesQuery } from '../../lib/access-codes.ts';
import { paths } from '../../lib/paths.ts';
import { EmbedEditor } from './embed-editor.tsx';
import { PublicFaqs } from './public-faqs.tsx';

function PropertyEmbed({ propertyId }: { propertyId: string }) {
  const { t } = useTranslation();
  return (
    <>
      <Loaded query={useAccessCodesQuery(propertyId)} failed="codes.loadFailed">
        {(codes) => (
          <EmbedEditor propertyId={propertyId} code={codes.find(({ type }) => type === 'embed')} />
        )}
      </Loaded>
      <Section title={t('embed.knowledge')}>
        <PublicFaqs propertyId={propertyId} />
      </Section>
    </>
  );
}

export default function EmbedPage() {
  const { t } = useTranslation();
  return (
    <Page title={t('embed.title')} lead={t('embed.lead')}>
      <ForRouteProperty path={paths.embed} icon={Globe} prompt={t('embed.prompt')}>
        {({ _id }) => <PropertyEmbed propertyId={_id} />}
      </ForRouteProperty>
    </Page>
  );
}
