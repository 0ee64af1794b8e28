import { withLinks } from './with-links.tsx';

interface Props {
  /** Says why there is an original, and is what is tapped. */
  label: string;
  text: string | null | undefined;
  /** Empty where it is not known, since it is not the page's. */
  language?: string;
}

/** The host's own words, one tap away from a machine's. */
export function Original({ label, text, language = '' }: Props) {
  if (!text) return null;
  return (
    <details class="note original">
      <summary>{label}</summary>
      <p lang={language}>{withLinks(text)}</p>
    </details>
  );
}
