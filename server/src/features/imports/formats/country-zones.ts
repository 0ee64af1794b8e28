import { fold } from '@porchlight/shared/rules/fold';
import { IANAZone } from 'luxon';

/** Countries with several zones, nearly all of whose homes are in one. */
const MAIN_ZONES: Partial<Record<string, string>> = {
  AR: 'America/Argentina/Buenos_Aires',
  CL: 'America/Santiago',
  CN: 'Asia/Shanghai',
  DE: 'Europe/Berlin',
  EC: 'America/Guayaquil',
  ES: 'Europe/Madrid',
  NZ: 'Pacific/Auckland',
  PT: 'Europe/Lisbon',
  UA: 'Europe/Kyiv',
};

/** Their holiday islands, which an address gives away. */
const ISLANDS: [country: string, places: RegExp, zone: string][] = [
  [
    'ES',
    /canari|canary|tenerife|lanzarote|fuerteventura|las palmas|la gomera|el hierro|\b3[58]\d{3}\b/,
    'Atlantic/Canary',
  ],
  ['PT', /\ba[cz]ores\b|ponta delgada|\b9[5-9]\d\d-\d{3}\b/, 'Atlantic/Azores'],
  ['FR', /guadeloupe|\b971\d\d\b/, 'America/Guadeloupe'],
  ['FR', /martinique|\b972\d\d\b/, 'America/Martinique'],
  ['FR', /\b974\d\d\b|ile de la reunion/, 'Indian/Reunion'],
  ['EC', /galapagos/, 'Pacific/Galapagos'],
  ['CL', /isla de pascua|easter island|rapa nui/, 'Pacific/Easter'],
];

/** Node.js 20 has a property, and later versions a method. */
type Locale = Intl.Locale & { timeZones?: string[]; getTimeZones?(): string[] };

/** The country's one zone, or its main one. Undefined where only the host can tell, as in the US. */
export function zoneOfCountry(country: string, address = ''): string | undefined {
  const island = ISLANDS.find(([of, places]) => of === country && places.test(fold(address)));
  const locale: Locale = new Intl.Locale(`und-${country}`);
  const zones = locale.getTimeZones?.() ?? locale.timeZones ?? [];
  const year = new Date().getUTCFullYear();
  const clocksOf = (zone: string) =>
    [0, 6].map((month) => IANAZone.create(zone).offset(Date.UTC(year, month))).join();
  const agree = new Set(zones.map(clocksOf)).size === 1;
  return island?.[2] ?? MAIN_ZONES[country] ?? (agree ? zones[0] : undefined);
}
