import { useTranslation } from 'react-i18next';
import { api, read } from '../lib/api.ts';
import { useDebounced } from '../lib/use-debounced.ts';

const { useDialledQuery } = api.injectEndpoints({
  endpoints: (build) => ({ dialled: read(build, 'GET /api/phone') }),
});

interface Props {
  phone: string;
  /** The property's, which decides how a number without + is read. */
  country: string | null;
  /** Names the properties that it is about, where they differ. */
  at?: string;
}

/** A phone number as guests will dial it, or that they cannot. */
export function Dialled({ phone, country, at }: Props) {
  const { t } = useTranslation();
  const number = useDebounced(phone.trim());
  const query = { number, country: country || undefined };
  const { currentData } = useDialledQuery({ query }, { skip: !number });
  if (!number || !currentData) return null;
  const { dialled } = currentData;
  return (
    <span className={`block text-sm ${dialled ? 'text-ink' : 'text-bad'}`}>
      {dialled ? t('phone.dialled', { dialled }) : t('phone.undialled')} {at && `(${at})`}
    </span>
  );
}
