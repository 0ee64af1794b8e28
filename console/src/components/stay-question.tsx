import type { Stay, StayInBrief } from '@porchlight/shared/contract';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { toast } from 'sonner';
import { explain } from '../lib/explain.ts';
import { useFormat } from '../lib/format.ts';
import { nameOf } from '../lib/stay-name.ts';
import { useEditStayMutation, useMergeStaysMutation } from '../lib/stays.ts';
import { Button } from './button.tsx';
import { Notice } from './notice.tsx';

interface Props {
  stay: Stay;
  /** With the stay, if its guest now has to be sent a link. */
  onAnswered: (stay?: Stay) => void;
}

/** What only the host can settle about a stay, with the answers. Nothing if there is no doubt. */
export function StayQuestion({ stay, onAnswered }: Props) {
  const { t } = useTranslation();
  const format = useFormat();
  const [edit, editing] = useEditStayMutation();
  const [merge, merging] = useMergeStaysMutation();
  const [asking, setAsking] = useState<{
    label: string;
    askFirst: string;
    choose(): Promise<void>;
  }>();
  const { question, replaces, overlaps } = stay;

  const setStatus =
    (status: 'confirmed' | 'cancelled', { _id: id }: StayInBrief = stay) =>
    () =>
      edit({ params: { id }, body: { status } });
  const mergeInto = (kept: StayInBrief, other: StayInBrief) => () =>
    merge({ params: { id: kept._id }, body: { otherId: other._id } });
  const describe = (it: StayInBrief) =>
    [...new Set([nameOf(it), it.source, format.days(it.checkIn, it.checkOut)])]
      .filter(Boolean)
      .join(' · ');

  function answer(
    name: 'coming' | 'cancelled' | 'same' | 'another' | 'merge',
    send: () => PromiseLike<{ data?: Stay; error?: unknown }>,
    { label = t(`question.${name}`), askFirst }: { label?: string; askFirst?: string } = {},
  ) {
    async function choose(): Promise<void> {
      const { data, error } = await send();
      if (!data) return void toast.error(explain(error, 'errors.SERVER_ERROR'));
      toast.success(t(`question.${name}.done`));
      onAnswered(name === 'another' ? data : undefined);
    }
    return (
      <Button
        disabled={editing.isLoading || merging.isLoading}
        onClick={askFirst ? () => setAsking({ label, askFirst, choose }) : choose}
      >
        {label}
      </Button>
    );
  }
  const cancel = (it: StayInBrief) =>
    answer('cancelled', setStatus('cancelled', it), {
      label: t('question.cancelOne', { stay: nameOf(it) }),
      askFirst: t('question.cancelQuestion', { stay: describe(it) }),
    });

  if (asking) {
    return (
      <Notice tone="bad">
        {asking.askFirst}
        <div className="flex flex-wrap gap-2">
          <Button
            variant="danger"
            busy={editing.isLoading || merging.isLoading}
            onClick={() => asking.choose().then(() => setAsking(undefined))}
          >
            {asking.label}
          </Button>
          <Button onClick={() => setAsking(undefined)}>{t('common.back')}</Button>
        </div>
      </Notice>
    );
  }
  if (question === 'missing') {
    return (
      <Notice tone="bad">
        {t(stay.isHeld ? 'question.held' : 'question.missing')}
        <div className="flex flex-wrap gap-2">
          {answer('coming', setStatus('confirmed'))}
          {answer('cancelled', setStatus('cancelled'))}
        </div>
      </Notice>
    );
  }
  if (question === 'replacement' && replaces) {
    return (
      <Notice tone="bad">
        {t('question.replacement', { other: describe(replaces) })}
        <div className="flex flex-wrap gap-2">
          {answer('another', setStatus('confirmed'))}
          {answer('same', mergeInto(replaces, stay))}
        </div>
      </Notice>
    );
  }
  return overlaps.map((other) => {
    // The stay that remains is the one whose link is likelier to have been sent.
    const isOursKept =
      stay.status === other.status ? stay._id < other._id : stay.status === 'confirmed';
    const mayBeOne = !stay.reference || !other.reference || stay.reference === other.reference;
    return (
      <Notice key={other._id} tone={question ? 'bad' : 'info'}>
        {t(question ? 'question.clash' : 'question.overlap', { other: describe(other) })}
        <div className="flex flex-wrap gap-2">
          {mayBeOne &&
            answer('merge', isOursKept ? mergeInto(stay, other) : mergeInto(other, stay), {
              askFirst: t('question.mergeQuestion'),
            })}
          {question && cancel(stay)}
          {question && other.status === 'confirmed' && cancel(other)}
        </div>
      </Notice>
    );
  });
}
