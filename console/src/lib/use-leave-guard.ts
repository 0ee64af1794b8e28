import { t } from 'i18next';
import { useEffect, useEffectEvent } from 'react';

/** While there is something to lose, a reload or the browser's Back asks first. */
export function useLeaveGuard(isEdited: boolean, discard: () => void): void {
  const onDiscard = useEffectEvent(discard);
  useEffect(() => {
    if (!isEdited) return;
    // An entry for Back to use up. It is left for the next form, since going back now could undo a link's navigation.
    const hold = () =>
      history.state?.isHeld || history.pushState({ ...history.state, isHeld: true }, '');
    const listening = new AbortController();
    const { signal } = listening;
    hold();
    addEventListener(
      'popstate',
      () => (confirm(t('common.discardQuestion')) ? onDiscard() : hold()),
      { signal },
    );
    addEventListener('beforeunload', (event) => event.preventDefault(), { signal });
    return () => listening.abort();
  }, [isEdited]);
}
