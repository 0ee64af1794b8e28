import type { QuestionGroup } from '@porchlight/shared/contract';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Dialog } from '../../components/dialog.tsx';
import { SearchBox } from '../../components/field.tsx';
import { Loaded, NoMatches } from '../../components/states.tsx';
import { useFaqsQuery } from '../../lib/faq-list.ts';
import { report } from '../../lib/report.ts';
import { matches } from '../../lib/search.ts';
import { useAttachQuestionsMutation } from './api.ts';
import { wordingsOf } from './wordings.ts';

const SHOWN = 30;

interface Props {
  questions: QuestionGroup['questions'];
  onClose: () => void;
}

/** Works on the first question's property. Other properties' questions stay in the queue. */
export function AttachDialog({ questions, onClose }: Props) {
  const { t } = useTranslation();
  const { _id: propertyId = '', name = '' } = questions[0]?.property ?? {};
  const here = questions.filter(({ property }) => property._id === propertyId);
  const [search, setSearch] = useState('');
  const [attach, { isLoading }] = useAttachQuestionsMutation();

  async function choose(faqId: string): Promise<void> {
    const questionIds = here.map(({ _id }) => _id);
    const body = { propertyId, faqId, questionIds, phrasings: wordingsOf(here) };
    if (await report(attach({ body }), 'learning.attached', 'faqs.saveFailed')) onClose();
  }

  return (
    <Dialog
      title={t('learning.attach')}
      description={t('learning.attach.hint', { name })}
      onClose={onClose}
    >
      <SearchBox label={t('faqs.search')} value={search} onChange={setSearch} />
      <Loaded query={useFaqsQuery(propertyId)} failed="faqs.loadFailed">
        {({ faqs }) => {
          const found = faqs.filter(({ question, answer }) => matches(search, question, answer));
          if (found.length === 0) return <NoMatches />;
          return (
            <ul className="card max-h-80 divide-y divide-line overflow-y-auto">
              {found.slice(0, SHOWN).map(({ _id, question, answer }) => (
                <li key={_id}>
                  <button
                    type="button"
                    disabled={isLoading}
                    className="w-full p-3 text-left -outline-offset-2 hover:bg-well"
                    onClick={() => choose(_id)}
                  >
                    <span className="block font-medium">{question}</span>
                    <span className="block truncate text-sm text-soft">{answer}</span>
                  </button>
                </li>
              ))}
            </ul>
          );
        }}
      </Loaded>
    </Dialog>
  );
}
