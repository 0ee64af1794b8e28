/** Countries whose one number for fire, police and ambulance we know, by number. */
const COUNTRIES = {
  '112':
    'AD AL AT AX BE BG CH CY CZ DE DK EE ES FI FO FR GE GF GL GP GR HR HU ID IN IS IT LI LT LU LV MC MD ME MK MQ MT NC NL NO PF PL PT RE RO SE SI SK SM TR UA YT',
  '911': 'AR BS CA CR DO EC GU HN JO KY MX PA PH PR PY SV TC US UY VI',
  '999': 'GB GG GI HK IE IM JE KE MY',
  '000': 'AU',
  '111': 'NZ',
  '123': 'CO',
};

/** Undefined where we are not sure: the reply then names no single number as the right one. */
export function emergencyNumber(country: string | null): string | undefined {
  return Object.entries(COUNTRIES).find(([, codes]) =>
    codes.split(' ').includes(country ?? ''),
  )?.[0];
}

/** Those that a reply names, to be tapped. */
export function emergencyNumbers(country: string | null): string[] {
  const number = emergencyNumber(country);
  return number ? [number] : ['112', '911'];
}
