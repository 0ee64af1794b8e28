import { encode } from 'uqr';

/** Black on white in either theme, as cameras expect. */
export function drawCode(payload: string, label: string) {
  const { data, size } = encode(payload, { ecc: 'M', border: 4 });
  const modules = data.flatMap((row, y) =>
    row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : '')),
  );
  return (
    <svg class="qr" viewBox={`0 0 ${size} ${size}`} role="img" aria-label={label}>
      <path d={modules.join('')} />
    </svg>
  );
}
