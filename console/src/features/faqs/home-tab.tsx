import { KeyRound, Smartphone, Sofa } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { ButtonLink } from '../../components/button.tsx';
import { useHome } from '../../lib/chosen-home.ts';
import { paths } from '../../lib/paths.ts';
import { PropertyFaqs } from './property-faqs.tsx';

const MORE = [
  [paths.essentials, 'nav.essentials', KeyRound],
  [paths.amenities, 'amenities.title', Sofa],
  [paths.guestPage, 'guestPage.tab', Smartphone],
] as const;

export default function HomeKnowledge() {
  const { t } = useTranslation();
  const { _id } = useHome();
  return (
    <>
      <div className="flex flex-wrap gap-2">
        {MORE.map(([path, text, icon]) => (
          <ButtonLink key={path} to={`${path}/${_id}`} icon={icon}>
            {t(text)}
          </ButtonLink>
        ))}
      </div>
      <PropertyFaqs propertyId={_id} />
    </>
  );
}
