import type { StayInBrief } from '@porchlight/shared/contract';
import { t } from 'i18next';

export const nameOf = ({ guestName, reference, source }: StayInBrief): string =>
  guestName || reference || source || t('inbox.guest');
