import { useState } from 'preact/hooks';
import { Icon } from '../lib/icon.tsx';

/** A photo, or a stand-in of the same size where there is none or it fails to load. */
export function Picture({ src, alt }: { src: string | undefined; alt: string }) {
  const [broken, setBroken] = useState<string>();
  return src && src !== broken ? (
    <img
      class="picture"
      src={src}
      alt={alt}
      loading="lazy"
      draggable={false}
      referrerpolicy="no-referrer"
      onError={() => setBroken(src)}
    />
  ) : (
    <span class="picture">
      <Icon name="landscape" />
    </span>
  );
}
