// A password may be an ordinary word, so it is known by its shape or by what introduces it.

/** Where in a text something stands. */
export interface Span {
  start: number;
  end: number;
}

const anyOf = (words: string) =>
  `(?<!\\p{L})(?:${words.trim().split(/\s+/).join('|').replaceAll('_', ' ')})(?!\\p{L})`;

const SECRET = anyOf(`
  pass(?:word|code|phrase)?s? pwd? pin codes? ssid network (?:wi-?fi|wlan|network)_key
  contraseñas? clave código red mot_de_passe mdp clé_(?:wi-?fi|wpa) réseau
  \\p{L}*(?:passwort|kennwort|code|netzwerk\\p{L}*) wlan-schlüssel
  codice rete chiave_wi-?fi senha palavra-(?:passe|chave) rede \\p{L}*wachtwoord netwerk\\p{L}*
  hasł[oae]m? kod sie[ćc]i?`);
const INTRODUCER = `(?:\\s*[:=]|['’]s(?!\\p{L})|${anyOf(`
  is are type enter use es escribe introduce usa est tapez entrez ist lautet heißt è digita inserisci
  é digite insira typ luidt to brzmi jest wpisz`)}:?)`;
/** "The password is on the fridge" tells none. */
const POINTS_ELSEWHERE = anyOf(`
  on in at under inside behind next by the a an your our not also only printed written shown sent same
  no en el la los las un una su tu dans sur sous le les une votre pas indiqué affiché écrit envoyé
  auf im am an unter der die das ein eine nicht nur sul sulla nel nella il lo non scritt[oa] na o os
  as não op het de een niet w nie be get log connect open`);
/** Up to the end of the clause, since a pass phrase has several words. */
const VALUE = `(?!${POINTS_ELSEWHERE})(?<value>\\S+?(?: \\S+?){0,4}?)(?=[.,;!?]?(?:\\s*$|\\s*\\n| [(–-]| ${anyOf('and y et und e en i oraz')})|[.,;!?]\\s)`;
const FIRST_WORD = `(?!${POINTS_ELSEWHERE})(?<word>\\S*[^\\s.,;])`;
const TOLD = `\\s*(?=\\S)(?:${VALUE}|${FIRST_WORD})`;

const pattern = (source: string) => new RegExp(source, 'dgiu');

const NAMES_SECRET = new RegExp(SECRET, 'iu');
const NAMES_NETWORK = /wi-?fi|wlan|internet/i;
const INTRODUCED = [
  pattern(`${SECRET}(?:[ '’-][^\\s:=.,;?!]+){0,5}? ?${INTRODUCER}${TOLD}`),
  pattern(`${SECRET} +(?!${POINTS_ELSEWHERE})(?<word>[^\\s.,;:?!]+)(?=[.,;!]?(?:$|\\n)|[.,;] )`),
];
/** Under "What is the password?", an answer need not say the word again. */
const ANSWERED = [
  pattern(`^(?:\\S+ ){0,2}?\\S*?${INTRODUCER}${TOLD}`),
  pattern(`^(?!${POINTS_ELSEWHERE})(?<word>\\S+?(?: \\S+?){0,3}?)(?=\\.?(?:$|\\n)|[.,;] | \\()`),
];
/** In quotes, with signs or capitals inside it, or in capitals. */
const SHAPED =
  /(?<=["“„«] ?)[^\s"“”«»][^"“”«»\n]{0,60}?(?= ?["”“»])|(?<=(?<!\p{L})['‘])[^\s'’][^'’\n]{0,60}(?=['’](?!\p{L}))|(?<!\S)(?!wi-?fi|WiFi|Wi-Fi|WLAN|WIFI)(?:\S*(?:\p{L}[_@#$&*+!]\S|\p{Ll}\p{Lu}|-\p{L}+-)\S*[^\s.,;]|\p{Lu}{5,})/gu;

/** The passwords and network names that a text seems to tell. It errs towards yes. */
export function findPasswords(text: string, heading = ''): Span[] {
  const isAsked = NAMES_SECRET.test(heading);
  const isOnSubject =
    isAsked || NAMES_SECRET.test(text) || NAMES_NETWORK.test(`${heading} ${text}`);
  if (!isOnSubject) return [];
  const told = [...INTRODUCED, ...(isAsked ? ANSWERED : [])]
    .flatMap((it) => [...text.matchAll(it)])
    .flatMap(({ indices }) => {
      const [start, end] = indices?.groups?.value ?? indices?.groups?.word ?? [0, 0];
      return text[end] === '?' || text[end - 1] === '?' ? [] : { start, end };
    });
  const shaped = Array.from(text.matchAll(SHAPED), ({ index, 0: found }) => ({
    start: index,
    end: index + found.length,
  }));
  return [...told, ...shaped];
}
