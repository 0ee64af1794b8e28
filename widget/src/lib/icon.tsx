const PATHS = {
  send: 'M12 19V5M6 11l6-6 6 6',
  plus: 'M12 5v14M5 12h14',
  close: 'M6 6l12 12M18 6L6 18',
  lamp: 'M2 10l10-7 10 7M12 4v7M12 11a4.5 4.5 0 0 1 0 9 4.5 4.5 0 0 1 0-9',
  landscape: 'M2 19l7-12 5 8 3-4 5 8zM17 5v.1',
  previous: 'M15 5l-7 7 7 7',
  next: 'M9 5l7 7-7 7',
};

export function Icon({ name }: { name: keyof typeof PATHS }) {
  return (
    <svg viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
