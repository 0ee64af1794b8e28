import { useLayoutEffect, useRef } from 'preact/hooks';

const NEAR_END_PX = 48;

/**
 * Follows new content while the reader is at the end, and holds their place when they have scrolled
 * up or earlier messages are added above. A message of their own always brings them to the end.
 */
export function useSteadyScroll(firstId: string | undefined, unsentCount: number) {
  const list = useRef<HTMLDivElement>(null);
  const last = useRef({ firstId, unsentCount, height: 0, top: 0, isAtEnd: true }).current;

  function follow(): void {
    if (!list.current || !last.isAtEnd) return;
    list.current.scrollTop = list.current.scrollHeight;
    last.top = list.current.scrollTop;
  }

  useLayoutEffect(() => {
    const element = list.current;
    if (!element) return;
    if (unsentCount > last.unsentCount) last.isAtEnd = true;
    if (last.firstId && firstId !== last.firstId)
      element.scrollTop += element.scrollHeight - last.height;
    if (firstId || unsentCount) follow();
    Object.assign(last, { firstId, unsentCount, height: element.scrollHeight });
  });

  // The keyboard shrinks the list, and a tour strip grows it, without a new message.
  useLayoutEffect(() => {
    const element = list.current;
    if (!element || !firstId) return;
    const observer = new ResizeObserver(follow);
    for (const box of [element, ...element.children]) observer.observe(box);
    return () => observer.disconnect();
  }, [firstId]);

  function notePosition(): void {
    const element = list.current;
    if (!element) return;
    const { scrollHeight, scrollTop, clientHeight } = element;
    // A part that loads late may have grown the list since. Only scrolling up leaves the end.
    last.isAtEnd =
      scrollHeight - scrollTop - clientHeight < NEAR_END_PX ||
      (last.isAtEnd && scrollTop >= last.top);
    last.height = scrollHeight;
  }

  return { list, notePosition };
}
