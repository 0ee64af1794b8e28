import { useTranslation } from 'react-i18next';
import { Dialog } from '../../components/dialog.tsx';
import { Loaded } from '../../components/states.tsx';
import { useStayQuery } from './api.ts';
import { StayDialog } from './stay-dialog.tsx';

interface Props {
  id: string;
  /** With the stay's id, which a merge can change. */
  onSaved: (id: string) => void;
  onClose: () => void;
}

export default function StayOverlay({ id, onSaved, onClose }: Props) {
  const { t } = useTranslation();
  const query = useStayQuery({ params: { id } });
  if (query.currentData)
    return (
      <StayDialog stay={query.currentData} onSaved={({ _id }) => onSaved(_id)} onClose={onClose} />
    );
  if (!query.error) return null;
  return (
    <Dialog title={t('nav.stays')} onClose={onClose}>
      <Loaded query={query} failed="stays.loadFailed">
        {() => null}
      </Loaded>
    </Dialog>
  );
}
