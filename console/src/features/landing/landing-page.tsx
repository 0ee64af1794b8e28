import { useTranslation } from 'react-i18next';
import { ButtonLink } from '../../components/button.tsx';
import { LanguageSelect } from '../../components/language-select.tsx';
import { useTitle } from '../../components/page.tsx';
import { paths } from '../../lib/paths.ts';
import { ChatDemo } from './chat-demo.tsx';
import { LandingHeader } from './landing-header.tsx';
import { About, Features, Pricing, Solutions } from './landing-sections.tsx';

export default function LandingPage() {
  const { t } = useTranslation();
  useTitle(t('landing.kicker'));
  return (
    <div className="overflow-x-clip">
      <LandingHeader />
      <main>
        <section className="mx-auto grid max-w-6xl grid-cols-1 items-center gap-12 px-4 py-10 md:py-20 lg:grid-cols-[6fr_5fr]">
          <div className="grid grid-cols-1 justify-items-start gap-5">
            <p className="rounded-2xl bg-glow px-3 py-1 text-sm font-semibold text-ember">
              {t('landing.kicker')}
            </p>
            <h1 className="text-balance text-4xl font-bold tracking-tight md:text-6xl">
              {t('landing.title')}
            </h1>
            <p className="max-w-xl text-lg text-soft">{t('landing.lead')}</p>
            <ButtonLink to={paths.signup} variant="primary" className="px-8">
              {t('landing.start')}
            </ButtonLink>
          </div>
          <ChatDemo />
        </section>
        <Features />
        <Solutions />
        <Pricing />
        <About />
      </main>
      <footer className="mx-auto flex max-w-6xl flex-wrap items-center justify-between gap-4 border-t border-line px-4 py-8">
        <p className="text-sm text-soft">{t('landing.footer')}</p>
        <LanguageSelect />
      </footer>
    </div>
  );
}
