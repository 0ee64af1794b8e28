import { Plus, Wrench } from 'lucide-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Button } from '../../components/button.tsx';
import { usePaging } from '../../components/pager.tsx';
import { Rows } from '../../components/rows.tsx';
import { Empty, Loaded } from '../../components/states.tsx';
import { TaskDialog } from '../../components/task-dialog.tsx';
import { TaskRow } from '../../components/task-row.tsx';
import { useTasksQuery } from './api.ts';
import { CleaningFrame } from './cleaning-frame.tsx';

export default function TasksPage() {
  const { t } = useTranslation();
  const query = useTasksQuery({});
  const [isAdding, setAdding] = useState(false);
  const { page, pager } = usePaging(query.data ?? [], 25, '');

  return (
    <CleaningFrame
      action={
        <Button variant="primary" icon={Plus} onClick={() => setAdding(true)}>
          {t('tasks.add')}
        </Button>
      }
    >
      <Loaded query={query} failed="errors.SERVER_ERROR">
        {() =>
          page.length === 0 ? (
            <Empty icon={Wrench} text={t('tasks.empty')} />
          ) : (
            <Rows open={page.filter(({ doneAt }) => !doneAt).length}>
              {page.map((task) => (
                <TaskRow key={task._id} task={task} />
              ))}
            </Rows>
          )
        }
      </Loaded>
      {pager}
      {isAdding && <TaskDialog onClose={() => setAdding(false)} />}
    </CleaningFrame>
  );
}
