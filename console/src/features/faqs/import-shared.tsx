import type { Property } from '@porchlight/shared/contract';
import { useState } from 'react';
import { PropertyChecklist } from '../../components/property-checklist.tsx';
import type { Homes } from '../../lib/groups.ts';
import { useImportSharedFaqsMutation } from './api.ts';
import { ImportDialog } from './import-dialog.tsx';

export function ImportShared({ owned, onClose }: { owned: Property[]; onClose: () => void }) {
  const [homes, setHomes] = useState<Homes>({
    propertyIds: owned.map(({ _id }) => _id),
    groupIds: [],
  });
  const [importAll] = useImportSharedFaqsMutation();
  return (
    <ImportDialog
      propertyIds={homes.propertyIds}
      addAll={(questions) => importAll({ body: { ...homes, questions } })}
      onClose={onClose}
    >
      <PropertyChecklist
        properties={owned}
        selected={homes.propertyIds}
        groupIds={homes.groupIds}
        onChange={(propertyIds, groupIds) => setHomes({ propertyIds, groupIds })}
      />
    </ImportDialog>
  );
}
