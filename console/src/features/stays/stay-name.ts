import type { Stay } from '@porchlight/shared/contract';
import { t } from 'i18next';

export const nameOf = ({ guestName, reference, source }: Stay): string =>
  guestName || reference || source || t('inbox.guest');
