/** The origin as a browser would send it, or null if the text is anything more or less than one. */
export function exactOrigin(text: string): string | null {
  try {
    const url = new URL(text.trim());
    const isBare = url.href === `${url.origin}/` && !url.hostname.includes('*');
    return isBare && /^https?:$/.test(url.protocol) ? url.origin : null;
  } catch {
    return null;
  }
}
