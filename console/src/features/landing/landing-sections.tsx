import {
  BookOpen,
  ChartColumn,
  Check,
  ChevronDown,
  House,
  MessageCircle,
  QrCode,
  Users,
} from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { IconTile } from '../../components/badge.tsx';
import { ButtonLink } from '../../components/button.tsx';
import { paths } from '../../lib/paths.ts';

const FEATURES = [
  ['chat', MessageCircle],
  ['qr', QrCode],
  ['faqs', BookOpen],
  ['homes', House],
  ['team', Users],
  ['figures', ChartColumn],
] as const;

const SOLUTIONS = ['words', 'privacy', 'languages', 'ownership'] as const;
const ITEM_NUMBERS = [1, 2, 3] as const;

function Section({ id, title, children }: { id: string; title: string; children: ReactNode }) {
  return (
    <section id={id} className="mx-auto grid max-w-6xl grid-cols-1 gap-8 px-4 py-12 md:py-16">
      <h2 className="text-balance text-center text-2xl font-bold tracking-tight md:text-4xl">
        {title}
      </h2>
      {children}
    </section>
  );
}

export function Features() {
  const { t } = useTranslation();
  return (
    <Section id="features" title={t('landing.features')}>
      <ul className="grid gap-4 sm:grid-cols-2 lg:grid-cols-3">
        {FEATURES.map(([name, icon]) => (
          <li key={name} className="card grid content-start gap-2 p-6">
            <IconTile icon={icon} />
            <h3 className="mt-2 text-lg font-semibold">{t(`landing.feature.${name}`)}</h3>
            <p className="text-soft">{t(`landing.feature.${name}.text`)}</p>
          </li>
        ))}
      </ul>
    </Section>
  );
}

export function Solutions() {
  const { t } = useTranslation();
  return (
    <Section id="solutions" title={t('landing.solutions')}>
      {SOLUTIONS.map((name) => (
        <div key={name} className="group grid items-center gap-4 md:grid-cols-2 md:gap-16 md:py-4">
          <div className="md:group-odd:order-last">
            <h3 className="text-xl font-bold tracking-tight md:text-2xl">
              {t(`landing.solution.${name}`)}
            </h3>
            <p className="mt-2 text-soft md:text-lg">{t(`landing.solution.${name}.text`)}</p>
          </div>
          <ul className="grid gap-2 rounded-3xl bg-glow p-4 md:p-8">
            {ITEM_NUMBERS.map((point) => (
              <li key={point} className="card flex items-center gap-3 p-3.5 font-medium">
                <Check className="text-ember" />
                {t(`landing.solution.${name}.${point}`)}
              </li>
            ))}
          </ul>
        </div>
      ))}
    </Section>
  );
}

export function Pricing() {
  const { t } = useTranslation();
  return (
    <Section id="pricing" title={t('landing.pricing')}>
      <div className="mx-auto grid max-w-2xl justify-items-center gap-6 text-center">
        <p className="text-soft md:text-lg">{t('landing.pricing.text')}</p>
        <ButtonLink to={paths.signup} variant="primary" className="px-8">
          {t('landing.create')}
        </ButtonLink>
      </div>
    </Section>
  );
}

export function About() {
  const { t } = useTranslation();
  return (
    <Section id="about" title={t('landing.about')}>
      <div className="card mx-auto w-full max-w-3xl divide-y divide-line">
        {ITEM_NUMBERS.map((number) => (
          <details key={number} name="about" className="group">
            <summary className="flex list-none items-center justify-between gap-4 rounded-2xl p-5 font-semibold">
              {t(`landing.question.${number}`)}
              <ChevronDown className="text-soft group-open:rotate-180" />
            </summary>
            <p className="px-5 pb-5 text-soft">{t(`landing.answer.${number}`)}</p>
          </details>
        ))}
      </div>
    </Section>
  );
}
