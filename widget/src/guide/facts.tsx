import type { Guide } from '@porchlight/shared/contract';
import { wifiPayload } from '@porchlight/shared/rules/wifi-payload';
import type { ComponentChildren } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { Original } from '../lib/original.tsx';
import { sayClock } from '../lib/say.ts';
import { withLinks } from '../lib/with-links.tsx';
import type { GuideView } from './guide-view.ts';

type Fact = Guide['facts'][number];

const COPIED: Fact['name'][] = ['address', 'wifiName', 'wifiPassword', 'doorCode'];

function Row({
  t,
  fact,
  isTitled,
  children,
}: GuideView & { fact: Fact; isTitled: boolean; children: ComponentChildren }) {
  const { name, value } = fact;
  const text = useRef<HTMLElement>(null);
  const [isCopied, setCopied] = useState(false);
  const isClock = name === 'checkIn' || name === 'checkOut';

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(value);
      setCopied(true);
      setTimeout(() => setCopied(false), 2000);
    } catch {
      // The clipboard is closed on plain HTTP, so the text is selected for the guest to copy.
      if (text.current) getSelection()?.selectAllChildren(text.current);
    }
  }

  return (
    <div class={`fact ${name}`}>
      <dt class={isTitled ? 'unseen' : 'note'}>{t(name)}</dt>
      <dd class="value" ref={text}>
        {isClock ? sayClock(value, t.language) : withLinks(value)}
      </dd>
      {COPIED.includes(name) && (
        <dd class="copy">
          <button type="button" class="chip" aria-label={`${t('copy')}: ${t(name)}`} onClick={copy}>
            {t(isCopied ? 'copied' : 'copy')}
          </button>
        </dd>
      )}
      {fact.original && (
        <dd>
          <Original label={t('machine')} text={fact.original} />
        </dd>
      )}
      {children && <dd class="more">{children}</dd>}
    </div>
  );
}

function WifiCode({ t, payload }: GuideView & { payload: string }) {
  const [code, setCode] = useState<ComponentChildren>();
  const show = () =>
    import('./wifi-code.tsx').then(({ drawCode }) => setCode(drawCode(payload, t('wifiCode'))));
  return (
    code ?? (
      <button type="button" class="plain" onClick={show}>
        {t('showWifiCode')}
      </button>
    )
  );
}

interface Props extends GuideView {
  /** Some of the guide's. */
  facts: Fact[];
  guide: Guide;
  /** The one that the title above names already. */
  titled?: Fact['name'];
}

export function Facts({ facts, guide, titled, ...view }: Props) {
  if (facts.length === 0) return null;
  const { wifi } = guide;
  const factOf = (wanted: Fact['name']) => guide.facts.find(({ name }) => name === wanted)?.value;
  const [network, password] = [factOf('wifiName'), factOf('wifiPassword')];

  function moreFor({ name, value }: Fact): ComponentChildren {
    if (network && name === (wifi?.isOpen ? 'wifiName' : 'wifiPassword')) {
      const payload = wifiPayload(network, password, wifi?.isHidden);
      return (
        <>
          {wifi?.isHidden && <p class="note">{view.t('wifiHidden')}</p>}
          <WifiCode key={payload} {...view} payload={payload} />
        </>
      );
    }
    if (name !== 'address') return undefined;
    const href = `https://www.google.com/maps/search/?api=1&query=${encodeURIComponent(value)}`;
    return (
      <a href={href} target="_blank" rel="noreferrer">
        {view.t('map')}
      </a>
    );
  }

  return (
    <dl class="rows">
      {facts.map((fact) => (
        <Row key={fact.name} {...view} fact={fact} isTitled={fact.name === titled}>
          {moreFor(fact)}
        </Row>
      ))}
    </dl>
  );
}
