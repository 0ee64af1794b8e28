import type { Failure } from '@porchlight/shared/client';
import type { Guide, HomeStay } from '@porchlight/shared/contract';
import { LANGUAGE_NAMES, LANGUAGES, pickLanguage } from '@porchlight/shared/i18n/languages';
import { LIMITS } from '@porchlight/shared/rules/limits';
import { arrivesEarly } from '@porchlight/shared/rules/stay-phase';
import type { ComponentProps } from 'preact';
import { useState } from 'preact/hooks';
import { chaptersOf } from '../guide/chapters.ts';
import { Rules } from '../guide/details.tsx';
import { FaqList } from '../guide/faq-list.tsx';
import { sayClock } from '../lib/say.ts';
import { useAction } from '../lib/use-action.ts';
import { Card } from './card.tsx';
import { pageOf } from './page-state.ts';
import type { PageTextKey, PageView } from './page-view.ts';

type Name = 'arrivalTime' | 'guestCount' | 'guestEmail' | 'guestPhone';

function explain({ error, message, status }: Failure): PageTextKey {
  if (error === 'INVALID_PHONE') return 'form.badPhone';
  if (message.startsWith('guestEmail')) return 'form.badEmail';
  return status === 429 ? 'form.tooOften' : 'failed';
}

export function ArrivalForm({
  stay: { form, checkIn },
  guide,
  ...view
}: PageView & { stay: HomeStay; guide: Guide | undefined }) {
  const { chat, t } = view;
  const page = pageOf(chat);
  const { run, isBusy, failure } = useAction(chat);
  const [lack, setLack] = useState<PageTextKey>();
  const rules = guide && chaptersOf(guide).find(({ name }) => name === 'rules');
  const typed = (name: Name) => page.draft[name] ?? String(form[name] ?? '');
  const language = () => pickLanguage([page.draft.language, form.language, t.language]);
  const accepts = () => (page.draft.acceptsRules ?? String(form.isSent)) === 'true';

  function note({ target }: Event): void {
    const { name, type, value, checked } = target as HTMLInputElement;
    page.draft[name] = type === 'checkbox' ? String(checked) : value;
    page.change({});
  }

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    const guestCount = Number(typed('guestCount'));
    const isCount =
      Number.isInteger(guestCount) && guestCount >= 1 && guestCount <= LIMITS.maxGuests;
    const missing = !typed('arrivalTime')
      ? 'form.noTime'
      : !isCount
        ? 'form.noCount'
        : !accepts()
          ? 'form.noRules'
          : undefined;
    setLack(missing);
    if (missing) return;
    const contact = {
      guestEmail: typed('guestEmail'),
      guestPhone: typed('guestPhone'),
      language: language(),
    };
    const body = {
      ...contact,
      arrivalTime: typed('arrivalTime'),
      guestCount,
      acceptsRules: true as const,
    };
    run(async (_, signal) => {
      await chat.client.call('POST /ai/stay/form', { body, signal });
      page.draft = {};
      page.show('home');
    });
  }

  const field = (name: Name, attributes: ComponentProps<'input'>) => (
    <label>
      {t(`form.${name}`)}
      <input class="field" name={name} defaultValue={typed(name)} {...attributes} />
    </label>
  );
  const problem = lack ?? (failure && explain(failure));
  return (
    <form class="stack padded questions" noValidate onInput={note} onSubmit={submit}>
      <h2>{t('form.title')}</h2>
      <p class="standfirst">{t('form.invitation')}</p>
      <div class="sheet stack">
        <div class="pair">
          {field('arrivalTime', { type: 'time' })}
          {field('guestCount', { inputMode: 'numeric', maxLength: 3 })}
        </div>
        {checkIn.time && arrivesEarly(typed('arrivalTime'), checkIn.time) && (
          <p class="note" role="status">
            {t('form.isEarly', { time: sayClock(checkIn.time, t.language) })}
          </p>
        )}
        {field('guestEmail', { type: 'email', autocomplete: 'email', maxLength: LIMITS.email })}
        {field('guestPhone', {
          type: 'tel',
          autocomplete: 'tel',
          maxLength: LIMITS.phone,
          placeholder: '+',
        })}
        <label>
          {t('form.language')}
          <select class="field" name="language" value={language()}>
            {LANGUAGES.map((it) => (
              <option key={it} value={it} lang={it}>
                {LANGUAGE_NAMES[it]}
              </option>
            ))}
          </select>
        </label>
      </div>
      <Card icon="rules" title={t('section.rules')}>
        <Rules {...view} details={rules?.details ?? []} />
        <FaqList {...view} faqs={rules?.faqs ?? []} />
        <label class="tick">
          <input type="checkbox" name="acceptsRules" defaultChecked={accepts()} />
          <b>{t('form.acceptsRules')}</b>
        </label>
      </Card>
      {problem && <p role="alert">{t(problem)}</p>}
      <button type="submit" class="chip strong wide" disabled={isBusy}>
        {t('form.send')}
      </button>
    </form>
  );
}
