import type { Tour } from '@porchlight/shared/contract';
import { useState } from 'preact/hooks';
import { unitText } from './describe.ts';
import { arrowStep } from './gallery.tsx';
import type { TourTexts } from './tour-view.ts';

const FREE_CANCELLATION_HOURS = 24;

/** A heading with its lines. One with no lines is left out. */
type Block = [heading: string, lines: (string | false | undefined)[] | undefined];

function languageName(code: string, t: TourTexts): string | undefined {
  return /^[a-z]{2,3}$/.test(code)
    ? new Intl.DisplayNames(t.language, { type: 'language' }).of(code)
    : code;
}

const TABS = {
  details: ({ description, detailed_description, viatorData }: Tour, t: TourTexts): Block[] => [
    ['', [description || (!detailed_description && t('noDescription')), detailed_description]],
    [
      t('options'),
      viatorData?.productOptions.map((option) =>
        [option.title, option.description].filter(Boolean).join(': '),
      ),
    ],
    [t('languages'), [viatorData?.languages.map(({ code }) => languageName(code, t)).join(', ')]],
  ],
  requirements: ({ requirements: needs = {} }: Tour, t: TourTexts): Block[] => [
    [t('minimumAge'), [needs.minimum_age ? String(needs.minimum_age) : undefined]],
    [t('level'), [needs.physical_level && t(needs.physical_level)]],
    [t('prerequisites'), needs.prerequisites],
    [t('toBring'), needs.toBring],
    [t('provided'), needs.provided],
  ],
  cancellation: (
    { cancellation: { refundable, policy, deadline = FREE_CANCELLATION_HOURS } = {} }: Tour,
    t: TourTexts,
  ): Block[] => [
    [
      '',
      [
        refundable && t('freeCancellation', { time: unitText(deadline, 'hours', t) }),
        refundable === false && t('nonRefundable'),
        policy,
      ],
    ],
  ],
};

const NAMES = ['details', 'requirements', 'cancellation'] as const;
const NOTHING = {
  details: 'noDescription',
  requirements: 'noRequirements',
  cancellation: 'noCancellation',
} as const;

export function TourTabs({ tour, t }: { tour: Tour; t: TourTexts }) {
  const [current, setCurrent] = useState<(typeof NAMES)[number]>('details');
  const blocks = TABS[current](tour, t).filter(([, lines]) => lines?.some(Boolean));

  function onKeyDown(event: KeyboardEvent): void {
    const next = (NAMES.indexOf(current) + arrowStep(event) + NAMES.length) % NAMES.length;
    if (!arrowStep(event)) return;
    setCurrent(NAMES[next] ?? current);
    ((event.currentTarget as HTMLElement).children[next] as HTMLElement).focus();
  }

  return (
    <>
      <div class="tabs" role="tablist" onKeyDown={onKeyDown}>
        {NAMES.map((name) => (
          <button
            type="button"
            key={name}
            role="tab"
            aria-selected={name === current}
            tabIndex={name === current ? 0 : -1}
            onClick={() => setCurrent(name)}
          >
            {t(name)}
          </button>
        ))}
      </div>
      <div class="tab-panel" role="tabpanel" aria-label={t(current)}>
        {blocks.length === 0 && <p>{t(NOTHING[current])}</p>}
        {blocks.map(([heading, lines]) => (
          <div key={heading}>
            {heading && <h3>{heading}</h3>}
            {lines?.map((line, at) => line && <p key={at}>{line}</p>)}
          </div>
        ))}
      </div>
    </>
  );
}
