import { useSearchParams } from 'react-router-dom';

/** A conversation and a stay can each be opened over any screen, by their id in its address. */
export function useOverlay(kind: 'thread' | 'stay') {
  const [params, setParams] = useSearchParams();
  function show(id: string | undefined): void {
    const next = new URLSearchParams(params);
    if (id) next.set(kind, id);
    else next.delete(kind);
    setParams(next, { replace: true });
  }
  return { id: params.get(kind), open: show, close: () => show(undefined) };
}
