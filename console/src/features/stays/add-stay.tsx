import type { Stay } from '@porchlight/shared/contract';
import { Plus } from 'lucide-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Button } from '../../components/button.tsx';
import { useOverlay } from '../../lib/overlay.ts';
import { StayDialog } from './stay-dialog.tsx';

/** A stay that is saved stays open, since its link is the next thing that is wanted. */
export function AddStay() {
  const { t } = useTranslation();
  const [isOpen, setOpen] = useState(false);
  const { open } = useOverlay('stay');

  function show({ _id }: Stay): void {
    setOpen(false);
    open(_id);
  }

  return (
    <>
      <Button variant="primary" icon={Plus} onClick={() => setOpen(true)}>
        {t('stays.add')}
      </Button>
      {isOpen && <StayDialog onSaved={show} onClose={() => setOpen(false)} />}
    </>
  );
}
