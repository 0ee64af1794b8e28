import type { Template } from '@porchlight/shared/contract';
import { t } from 'i18next';

export const templateName = ({ ready, name }: Pick<Template, 'ready' | 'name'>): string =>
  ready ? t(`template.${ready}`) : name;
