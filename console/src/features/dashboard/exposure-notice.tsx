import { useTranslation } from 'react-i18next';
import { ButtonLink } from '../../components/button.tsx';
import { Notice } from '../../components/notice.tsx';
import { paths } from '../../lib/paths.ts';
import { useExposed } from '../../lib/secrets.ts';

export function ExposureNotice() {
  const { t } = useTranslation();
  const { length: count } = useExposed();
  if (count === 0) return null;
  return (
    <Notice tone="bad">
      {t('secrets.warning', { count })}
      <ButtonLink to={paths.secrets}>{t('secrets.title')}</ButtonLink>
    </Notice>
  );
}
