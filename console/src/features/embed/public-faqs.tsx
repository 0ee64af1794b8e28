import { Check, Globe } from 'lucide-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Button } from '../../components/button.tsx';
import { Choice, ChoiceGroup } from '../../components/field.tsx';
import { Notice } from '../../components/notice.tsx';
import { Loaded } from '../../components/states.tsx';
import { type FaqList, useFaqsQuery, useSaveFaqsMutation } from '../../lib/faq-list.ts';
import { report } from '../../lib/report.ts';
import { useExposed } from '../../lib/secrets.ts';

interface Props {
  propertyId: string;
  list: FaqList;
  refetch: () => unknown;
}

function Publisher({ propertyId, list: { faqs, version }, refetch }: Props) {
  const { t } = useTranslation();
  const [chosen, setChosen] = useState<string[]>([]);
  const [save, { isLoading }] = useSaveFaqsMutation();
  const published = faqs.filter(({ visibility }) => visibility === 'public');
  const exposed = useExposed(propertyId).map(({ key }) => key);
  // A secret is never offered here: widening that takes a visit to the FAQ itself.
  const guests = faqs.filter(({ visibility }) => visibility === 'guest');
  const others = guests.filter(({ _id }) => !exposed.includes(_id));
  // From the list as it is now: an FAQ may have been restricted since it was ticked.
  const picked = others.filter(({ _id }) => chosen.includes(_id));

  async function publish(): Promise<void> {
    const questions = faqs.map((faq) => ({
      _id: faq._id,
      visibility: picked.includes(faq) ? ('public' as const) : undefined,
    }));
    if (
      !(await report(
        save({ propertyId, questions, version }),
        'embed.published',
        'faqs.saveFailed',
      ))
    )
      refetch();
    setChosen([]);
  }

  return (
    <div className="card grid gap-6 p-4 sm:p-5 lg:grid-cols-2">
      <div className="min-w-0">
        <h3 className="mb-1 text-sm font-medium">
          {t('embed.publicNow', { number: published.length, total: faqs.length })}
        </h3>
        {published.length === 0 && <p className="text-sm text-soft">{t('embed.nothingPublic')}</p>}
        <ul>
          {published.map(({ _id, question }) => (
            <li key={_id} className="flex gap-2 py-1.5 text-sm">
              <Check className="mt-0.5 text-good" />
              <span className="min-w-0">{question}</span>
            </li>
          ))}
        </ul>
      </div>
      {others.length > 0 && (
        <div className="grid min-w-0 grid-cols-1 content-start gap-3">
          <ChoiceGroup legend={t('embed.guestsOnly')}>
            <div className="max-h-96 overflow-y-auto px-1">
              {others.map(({ _id, question, answer }) => (
                <Choice
                  key={_id}
                  label={question}
                  hint={answer}
                  checked={chosen.includes(_id)}
                  onChange={({ target }) =>
                    setChosen(target.checked ? [...chosen, _id] : chosen.filter((id) => id !== _id))
                  }
                />
              ))}
            </div>
          </ChoiceGroup>
          <Notice>{others.length < guests.length && t('embed.doorCodeWarning')}</Notice>
          <Button icon={Globe} busy={isLoading} disabled={picked.length === 0} onClick={publish}>
            {t('embed.publish')}
          </Button>
        </div>
      )}
    </div>
  );
}

export function PublicFaqs({ propertyId }: { propertyId: string }) {
  const query = useFaqsQuery(propertyId);
  return (
    <Loaded query={query} failed="faqs.loadFailed">
      {(list) => <Publisher propertyId={propertyId} list={list} refetch={query.refetch} />}
    </Loaded>
  );
}
