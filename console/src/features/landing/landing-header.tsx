import { useTranslation } from 'react-i18next';
import { ButtonLink } from '../../components/button.tsx';
import { Logo } from '../../components/logo.tsx';
import { paths } from '../../lib/paths.ts';
import { useSession } from '../../lib/session.ts';

const ANCHORS = ['features', 'solutions', 'pricing', 'about'] as const;

export function LandingHeader() {
  const { t } = useTranslation();
  const isSignedIn = 'userId' in useSession();
  return (
    <header className="mx-auto flex max-w-6xl flex-wrap items-center justify-between gap-x-4 gap-y-2 p-4">
      <Logo />
      <nav
        aria-label={t('nav.label')}
        className="flex flex-wrap justify-center gap-x-5 text-sm font-medium text-soft max-lg:order-last max-lg:w-full md:gap-x-8"
      >
        {ANCHORS.map((anchor) => (
          <a key={anchor} href={`#${anchor}`} className="py-2 hover:text-ink">
            {t(`landing.nav.${anchor}`)}
          </a>
        ))}
      </nav>
      {isSignedIn ? (
        <ButtonLink to={paths.dashboard} variant="primary">
          {t('nav.dashboard')}
        </ButtonLink>
      ) : (
        <div className="flex gap-2 max-sm:w-full max-sm:*:grow">
          <ButtonLink to={paths.login}>{t('login.submit')}</ButtonLink>
          <ButtonLink to={paths.signup} variant="primary">
            {t('landing.start')}
          </ButtonLink>
        </div>
      )}
    </header>
  );
}
