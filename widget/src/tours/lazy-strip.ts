import { lazyPart } from '../chat/lazy-part.tsx';

export const Tours = lazyPart(async () => (await import('./tour-parts.tsx')).strip, 'tours');
