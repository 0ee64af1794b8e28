import { lazy, Suspense } from 'react';
import { useOverlay } from '../lib/overlay.ts';

const ThreadOverlay = lazy(() => import('../features/inbox/thread-overlay.tsx'));
const StayOverlay = lazy(() => import('../features/stays/stay-overlay.tsx'));

/** So that a guest can be answered, or a stay changed, without leaving the list that named it. */
export function Overlays() {
  const thread = useOverlay('thread');
  const stay = useOverlay('stay');
  return (
    <>
      <Suspense>
        {thread.id && <ThreadOverlay key={thread.id} id={thread.id} onClose={thread.close} />}
      </Suspense>
      <Suspense>
        {stay.id && (
          <StayOverlay key={stay.id} id={stay.id} onSaved={stay.open} onClose={stay.close} />
        )}
      </Suspense>
    </>
  );
}
