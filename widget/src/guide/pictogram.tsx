const PATHS = {
  arrival: 'M8 11a4 4 0 1 0 0 8 4 4 0 0 0 0-8zM11 12l8-8M16 7l3 3M13.5 9.5l2 2',
  transport: 'M4 16v-4l2-6h12l2 6v4zM4 12h16M6 16v3M18 16v3M7.5 14h.1M16.5 14h.1',
  wifi: 'M2.5 9a14 14 0 0 1 19 0M5.5 12.5a9.5 9.5 0 0 1 13 0M9 16a4.5 4.5 0 0 1 6 0M12 19.5h.1',
  kitchen: 'M5 3v5a3 3 0 0 0 6 0V3M8 3v18M19 21V3c-3 2-4 6-4 11h4',
  comfort: 'M3 6v13M3 16h18v3M21 16v-3a3 3 0 0 0-3-3h-7v6M7 12.5h.1',
  outside:
    'M12 8a4 4 0 1 0 0 8 4 4 0 0 0 0-8zM12 2.5v2M12 19.5v2M2.5 12h2M19.5 12h2M5 5l1.5 1.5M17.5 17.5L19 19M5 19l1.5-1.5M17.5 6.5L19 5',
  rubbish: 'M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13M10 11v5M14 11v5',
  rules: 'M6 3h12v18H6zM9.5 8h5M9.5 12h5M9.5 16h2',
  area: 'M12 21c-4-4-7-7.5-7-11a7 7 0 0 1 14 0c0 3.5-3 7-7 11zM12 8a2 2 0 1 0 0 4 2 2 0 0 0 0-4z',
  help: 'M9 4h6v5h5v6h-5v5H9v-5H4V9h5z',
  departure: 'M5 8h14v11H5zM9 8V4h6v4M9 11v5M15 11v5M8 19v2M16 19v2',
  other: 'M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18zM12 11v5M12 8h.1',
  amenities: 'M12 3l2.5 6.5L21 12l-6.5 2.5L12 21l-2.5-6.5L3 12l6.5-2.5z',
  guide: 'M12 6c-2-1.5-5-2-8-2v14c3 0 6 .5 8 2 2-1.5 5-2 8-2V4c-3 0-6 .5-8 2zM12 6v14',
  home: 'M3 11l9-7 9 7M5.5 9.5V20h13V9.5M10 20v-6h4v6',
  chat: 'M4 5h16v11h-8l-5 4v-4H4z',
  photo: 'M3 8h4l2-3h6l2 3h4v11H3zM12 10a3 3 0 1 0 0 6 3 3 0 0 0 0-6z',
  extras: 'M3 12V4h8l10 10-7 7zM7.5 8.5h.1',
  time: 'M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18zM12 7v5l3 2',
  phone: 'M5 4h4l1.5 4.5-2 1.5a11 11 0 0 0 5.5 5.5l1.5-2L20 15v4c-8 2-17-7-15-15z',
  install: 'M7 3h10v18H7zM12 9v6M9 12h6',
  done: 'M5 12.5l4.5 4.5L19 7.5',
  menu: 'M4 7h16M4 12h16M4 17h16',
};

export type PictogramName = keyof typeof PATHS;

/** The icons that the embedded chat does without. */
export const Pictogram = ({ name }: { name: PictogramName }) => (
  <svg viewBox="0 0 24 24" aria-hidden="true">
    <path d={PATHS[name]} />
  </svg>
);

export const Emblem = ({ name }: { name: PictogramName }) => (
  <span class="emblem">
    <Pictogram name={name} />
  </span>
);
