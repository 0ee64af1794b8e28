import type { CleanerPage } from '@porchlight/shared/contract';
import type { CleanerTextKey } from '@porchlight/shared/i18n/cleaner-texts';
import { LIMITS } from '@porchlight/shared/rules/limits';
import { Camera, Check } from 'lucide-react';
import { useState } from 'react';
import { toast } from 'sonner';
import { Button } from '../../components/button.tsx';
import { Dialog } from '../../components/dialog.tsx';
import { Select, TextArea } from '../../components/field.tsx';
import { FileButton } from '../../components/file-button.tsx';
import { Form } from '../../components/form.tsx';
import { Notice } from '../../components/notice.tsx';
import { hasCode } from '../../lib/explain.ts';
import { useCheckedForm } from '../../lib/use-checked-form.ts';
import { useReportProblemMutation, useSendPhotoMutation } from './api.ts';
import type { Reader } from './words.ts';

interface Props extends Reader {
  homes: CleanerPage['homes'];
  propertyId: string;
  onClose: () => void;
}

/** The words go first, so a photo that fails on a weak signal loses nothing and can be sent again alone. */
export function ProblemDialog({ homes, params, words: { say }, onClose, ...first }: Props) {
  const form = useCheckedForm({ propertyId: first.propertyId, text: '' });
  const [file, setFile] = useState<File>();
  const [reportProblem, { data: sent }] = useReportProblemMutation();
  const [sendPhoto] = useSendPhotoMutation();
  const fail = (key: CleanerTextKey) => form.setError('root', { message: say(key) });

  const submit = form.handleSubmit(async (body) => {
    const { data: task, error } = sent
      ? { data: sent, error: undefined }
      : await reportProblem({ params, body });
    if (!task)
      return fail(
        hasCode(error, 'TOO_MANY_ATTEMPTS')
          ? 'tooMany'
          : hasCode(error, 'NOT_FOUND')
            ? 'gone'
            : 'failed',
      );
    if (file && (await sendPhoto({ params, query: { taskId: task._id }, file })).error)
      return fail('photoFailed');
    toast.success(say('sent'));
    onClose();
  });

  return (
    <Dialog title={say('report')} closeLabel={say('close')} isEdited={false} onClose={onClose}>
      <Form onSubmit={submit}>
        {!sent && (
          <Select
            label={say('home')}
            options={homes.map(({ _id, name }) => [_id, name])}
            {...form.field('propertyId')}
          />
        )}
        <TextArea
          label={say('problem')}
          readOnly={Boolean(sent)}
          maxLength={LIMITS.message}
          {...form.field('text', (text) => text.trim() !== '' || say('problemMissing'))}
        />
        <FileButton
          accept="image/*"
          icon={Camera}
          onFiles={([chosen]) => chosen && setFile(chosen)}
        >
          {say(file ? 'otherPhoto' : 'addPhoto')}
        </FileButton>
        {file && (
          <p className="flex items-center gap-2 text-sm text-good">
            <Check />
            <span className="truncate">{file.name}</span>
          </p>
        )}
        <Notice tone="bad">{form.formState.errors.root?.message}</Notice>
        <div className="flex flex-wrap justify-end gap-2">
          <Button onClick={onClose}>{say(sent ? 'close' : 'cancel')}</Button>
          <Button type="submit" variant="primary" busy={form.formState.isSubmitting}>
            {say('send')}
          </Button>
        </div>
      </Form>
    </Dialog>
  );
}
