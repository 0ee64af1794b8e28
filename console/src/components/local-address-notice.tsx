import { useTranslation } from 'react-i18next';
import { Notice } from './notice.tsx';

const THIS_COMPUTER = /^(127\.[\d.]+|0\.0\.0\.0|\[::1?\]|(.+\.)?localhost)$/;
const THIS_NETWORK = /^((10|192\.168|172\.(1[6-9]|2\d|3[01]))\.[\d.]+|.+\.local)$/;

/** Warns of a link that is about to be printed or sent, and that a guest's phone cannot open. */
export function LocalAddressNotice({ url }: { url: string | undefined }) {
  const { t } = useTranslation();
  if (!url) return null;
  const { hostname, host } = new URL(url);
  return (
    <Notice>
      {THIS_COMPUTER.test(hostname)
        ? t('address.computer', { host })
        : THIS_NETWORK.test(hostname) && t('address.network', { host })}
    </Notice>
  );
}
