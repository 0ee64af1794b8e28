import type { QuestionGroup } from '@porchlight/shared/contract';
import { BookCheck, Link2, PencilLine } from 'lucide-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Badge } from '../../components/badge.tsx';
import { Button } from '../../components/button.tsx';
import { Choice } from '../../components/field.tsx';
import { Page } from '../../components/page.tsx';
import { usePaging } from '../../components/pager.tsx';
import { Empty, Loaded } from '../../components/states.tsx';
import { useFormat } from '../../lib/format.ts';
import { report } from '../../lib/report.ts';
import { AnswerDialog } from './answer-dialog.tsx';
import { useDismissQuestionsMutation, useQuestionGroupsQuery } from './api.ts';
import { AttachDialog } from './attach-dialog.tsx';
import { InboxTabs } from './inbox-tabs.tsx';

type Questions = QuestionGroup['questions'];
interface Task {
  kind: 'answer' | 'attach';
  questions: Questions;
}

function Group({ questions, guests, onStart }: QuestionGroup & { onStart: (task: Task) => void }) {
  const { t } = useTranslation();
  const format = useFormat();
  const [dismiss] = useDismissQuestionsMutation();
  // Grouping can err, so the host may leave a question out of what they do next.
  const [leftOut, setLeftOut] = useState<string[]>([]);
  const chosen = questions.filter(({ _id }) => !leftOut.includes(_id));
  const disabled = chosen.length === 0;
  const originOf = ({ property, time }: Questions[number]) =>
    `${property.name} · ${format.relative(time)}`;
  const [first] = questions;

  function dismissChosen(): void {
    const body = { questionIds: chosen.map(({ _id }) => _id) };
    report(dismiss({ body }), 'learning.dismissed', 'errors.SERVER_ERROR');
  }

  return (
    <li className="card grid grid-cols-1 gap-3 p-4">
      <div className="flex flex-wrap items-start gap-2">
        <h2 className="line-clamp-4 min-w-0 flex-1 basis-48 font-semibold">{first?.text}</h2>
        {questions.some(({ wasRatedDown }) => wasRatedDown) && (
          <Badge tone="bad">{t('inbox.ratedDown')}</Badge>
        )}
        <Badge tone="accent">{t('learning.guests', { count: guests })}</Badge>
      </div>
      {questions.length > 1 ? (
        <div className="max-h-60 overflow-y-auto">
          {questions.map((question) => (
            <Choice
              key={question._id}
              label={question.text}
              hint={originOf(question)}
              checked={chosen.includes(question)}
              onChange={({ target }) =>
                setLeftOut(
                  target.checked
                    ? leftOut.filter((id) => id !== question._id)
                    : [...leftOut, question._id],
                )
              }
            />
          ))}
        </div>
      ) : (
        <p className="text-sm text-soft">{first && originOf(first)}</p>
      )}
      <div className="flex flex-wrap gap-2">
        <Button
          variant="primary"
          icon={PencilLine}
          disabled={disabled}
          onClick={() => onStart({ kind: 'answer', questions: chosen })}
        >
          {t('learning.answer')}
        </Button>
        <Button
          icon={Link2}
          disabled={disabled}
          onClick={() => onStart({ kind: 'attach', questions: chosen })}
        >
          {t('learning.attach')}
        </Button>
        <Button variant="quiet" disabled={disabled} onClick={dismissChosen}>
          {t('learning.dismiss')}
        </Button>
      </div>
    </li>
  );
}

export default function QuestionsPage() {
  const { t } = useTranslation();
  const query = useQuestionGroupsQuery({});
  const { page, pager } = usePaging(query.data ?? [], 15, '');
  const [task, setTask] = useState<Task>();
  const close = () => setTask(undefined);

  return (
    <Page title={t('nav.inbox')}>
      <InboxTabs />
      <Loaded query={query} failed="inbox.loadFailed">
        {() =>
          page.length === 0 ? (
            <Empty icon={BookCheck} text={t('learning.empty')} />
          ) : (
            <ul className="grid grid-cols-1 gap-3">
              {page.map((group) => (
                <Group key={group.questions[0]?._id} {...group} onStart={setTask} />
              ))}
            </ul>
          )
        }
      </Loaded>
      {pager}
      {task?.kind === 'answer' && (
        <AnswerDialog
          questions={task.questions}
          propertyIds={[...new Set(task.questions.map(({ property }) => property._id))]}
          onClose={close}
        />
      )}
      {task?.kind === 'attach' && <AttachDialog questions={task.questions} onClose={close} />}
    </Page>
  );
}
