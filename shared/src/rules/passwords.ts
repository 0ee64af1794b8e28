// A password may be an ordinary word, so it is known by its shape or by what introduces it.

/** Where in a text something stands. */
export interface Span {
  start: number;
  end: number;
}

export const spansOf = (pattern: RegExp, text: string): Span[] =>
  Array.from(text.matchAll(pattern), ({ index, 0: found }) => ({
    start: index,
    end: index + found.length,
  }));

/** `_` stands for a space, and `~` for any letters. */
function anyOf(words: string): string {
  const choices = words
    .trim()
    .split(/\s+/)
    .join('|')
    .replaceAll('_', ' ')
    .replaceAll('~', '\\p{L}{0,20}');
  return `(?<!\\p{L})(?:${choices})(?!\\p{L})`;
}

const PASSWORD = anyOf(`
  pass(?:word|code|phrase)?s? pwd? pin codes? (?:wi-?fi|wlan|network|security)_key (?:magic|secret)_word word_to
  contraseñas? la_contra clave código mot_de_passe mdp clé_(?:wi-?fi|wpa|de_sécurité) sésame
  ~(?:passwort|kennwort|code) wlan-schlüssel codice chiave parolina senha palavra-(?:passe|chave)
  (?!ant)~woord ww has[łl][oae]m? kod`);
const NETWORK = anyOf(
  'ssid network la_red red(?=:|_wi) réseau netzwerk~ rete rede netwerk~ sie[ćc]i?',
);
const SECRET = `(?:${PASSWORD}|${NETWORK})`;
/** The words in between, as in "the password for the Wi-Fi is". None holds what parts them, or a long text would take for ever. */
const BETWEEN = `(?:[ '’-][^\\s:=.,;?!'’-]+){0,7}? ?`;
/** What a password is for. */
const OPENED = anyOf(`
  wi-?fi~ wlan~ internet~ router~ online account~ log_?(?:in|on|ged) sign_(?:back_)?in unlock~ padlock~ (?:word|letter|combination)_lock dials tablet~ netflix
  conect~ connect~ conne[sx]~ cuenta candado desbloque~ compte cadenas déverrouill~ ~konto ~schloss entsperr~
  lucchetto sblocc~ conta cadeado ~slot ontgrendel~ inlog~ kłódk~ kłódce odblok~ zalog~`);
const INTRODUCER = `(?:\\s*[:=]|['’]s(?!\\p{L})|${anyOf('is are use es usa est c ist lautet heißt è é luidt brzmi jest')}:?|(?<=(?:has[łl]o|kod|sie[ćc]).{0,30})to(?= ))`;
const TYPE_IN = anyOf(`
  type(?:_in)? enter give_it key_in escrib~ teclea~ introdu~ pon tapez entrez saisissez (?:tippen|geben)_sie
  scriv~ digit~ inseri~ escrev~ insir~ coloque typ voer vul wpisz~ podaj~`);
const FILLER = anyOf(
  'now just simply still ahora désormais jetzt einfach ora agora nu gewoon teraz',
);
/** "The password is on the fridge" tells none, and nor does "the password is wrong". A line for each language. */
const TELLS_NONE = anyOf(`
  on in at of for under inside behind next by a an your our it them this that not no yes also only please printed written engraved shown sent be get log connect open needed required right wrong (?:in)?correct~ fine different personal unique private confidential strictly part case-sensitive valid the_(?:same|one|name|number|last|pass~|code|network|details|lock~|key~|first)
  sí en un una su tu distint~ diferente (?:in)?necesari~ (?:el|la)_(?:mism~|nombre|clave|contraseña|código)
  dans sur sous une votre pas oui non aucun bon indiqué affiché écrit envoyé assez très confidentiel différent~ (?:le|la)_(?:même|nom|code|mot)
  auf im am unter der die das den ein eine es ihn dein~ ihr~ nicht kein~ nur ja nein richtig falsch teil unverändert
  sul sulla nel nella sì nessun~ scritt[oa] errat[oa] giust[oa] ri~ata unic[oa] divers[oa] (?:lo|la|il)_(?:stess~|nome|password|codice)
  na não sim sem abert[oa] errad[oa] exclusiv~ escolhid~ [oa]_(?:mesm~|nome|senha|código)
  op het de een je uw niet nee geen goed alleen terug hoofdlettergevoelig
  w nie nic tak go hasło kod naklejon~ zapisan~ jednorazow~ poprawn~`);
/** "Salt and Pepper" is one password. A longer stretch after "and", or another secret, is a clause of its own. */
const NEXT_CLAUSE = `${anyOf('and y et und e en i oraz')}(?=(?: [^\\s.,;]+){3}|(?: \\S+)? ${SECRET})`;
/** Up to the end of the clause, since a pass phrase has several words. Failing that, one word. A figure is masked anyway, and ends it. */
const CLAUSE_END = `[.,;!?]?(?:\\s*$|\\s*\\n| [(–-]| ${NEXT_CLAUSE})|[.,;!?]\\s`;
const told = (words: number) =>
  `\\s*(?:${FILLER} )?(?!\\s|\\S*[\\d{]|${FILLER}|${TELLS_NONE})(?<told>\\S+?(?: \\S+?){0,${words - 1}}?(?=${CLAUSE_END})|\\S*[^\\s.,;])`;

const pattern = (source: string) => new RegExp(source, 'dgiu');

const NAMES_SECRET = new RegExp(SECRET, 'iu');
const ON_SUBJECT = new RegExp(`${SECRET}|${OPENED}`, 'iu');
const INTRODUCED = [
  pattern(`${PASSWORD}${BETWEEN}${INTRODUCER}${told(5)}`),
  pattern(`${NETWORK}${BETWEEN}[:=]${told(5)}`),
  pattern(`${TYPE_IN}:?${told(9)}`),
  pattern(`${SECRET} +(?!${TELLS_NONE})(?<told>[^\\s.,;:?!]+)(?=[.,;!]?(?:$|\\n)|[.,;] )`),
];
const JOIN = anyOf(`
  join connect_to con[eé]ct~_a connect~(?:-vous)?_à verbind~(?:_sie_sich|_dich)?_m[ie]t colleg~_a lig~(?:-se)?_[aà] połącz_się_z`);
/** "Join Pine Hollow" names a network, and "the network is fast" does not: the name has capitals. */
const BEFORE_NAME = pattern(`(?:${JOIN}|${NETWORK}${BETWEEN}${INTRODUCER}) `);
const NAME = /^(?!Wi-?[Ff]i|WLAN|Internet)\p{Lu}[\p{L}-]*(?: \p{Lu}[\p{L}-]*)*/u;
/** Under "What is the password?", an answer need not say the word again. */
const ANSWERED = [
  pattern(`^(?:\\S+ ){0,2}?\\S*?${INTRODUCER}${told(5)}`),
  pattern(`^(?!${TELLS_NONE})(?<told>\\S+?(?: \\S+?){0,3}?)(?=\\.?(?:$|\\n)|[.,;] | \\()`),
];
/** A few words in quotes. They may also be a button's, which is no worse for staying as it is. */
const QUOTED =
  /(?<=(?<![\p{L}\d.!?])["“„«] ?)[^\s"“”«»]+(?: [^\s"“”«»]+){0,4}(?= ?["”“»])|(?<=(?<!\p{L})['‘])[^\s'’]+(?: [^\s'’]+){0,4}(?=['’](?!\p{L}))/gu;
/** With signs or capitals inside it. */
const ODD_WORD =
  /(?<![^\s"“„«'‘(])(?!WiFi)\S{0,40}(?:\p{L}[_@#$&*+!]\p{L}|\p{Ll}\p{Lu})[^\s.,;"”“»)]*/gu;
/** Capitals are also how hosts stress a word, and a warning must not lose that one. */
const STRESSED = anyOf(`
  WLAN WIFI NEVER DON ALWAYS ONLY PLEASE WITHOUT NUNCA SIEMPRE S[OÓ]LO JAMAIS TOUJOURS SANS NICHT NIEMALS KEIN~
  IMMER BITTE OHNE SEMPRE SENZA NIET NOOIT GEEN ALTIJD NIGDY ZAWSZE IMPORTANT~ ATTEN~ ATEN~ ACHTUNG WICHTIG UWAGA`);
/** In capitals among small letters, or three words with hyphens. */
const KEY_WORD = new RegExp(
  `(?<![\\p{L}-])(?:(?<!\\p{Lu}{2} )(?!${STRESSED})\\p{Lu}{4,}(?! \\p{Lu}{2}|\\p{L})|\\p{L}{2,}(?:-\\p{L}{2,}){2,})`,
  'gu',
);

/** How hosts hand a password over in passing: "just type in…", "we changed it to…". */
const HANDS_OVER = new RegExp(
  anyOf(`
    typ~ enter~ kommt kom try use using chang~ called name word spell~ put
    pon~ escrib~ introdu~ prueb~ us[ae]~ met[ae]~ cambi~ nombre palabra
    tap[ae]~ entre[rz]? saisi~ essa[iy]~ utilis~ met[st]~ chang~ nom mot c
    gib geb[et]~ eingeb~ tipp~ probier~ versuch~ nimm geändert wort
    scriv~ digit~ inseri~ prov[ai]~ nome parola coloc~ escrev~ insir~ tent[ae]~ mud~ palavra
    vul~ voer probeer gebruik veranderd gewijzigd naam woord wpis~ spróbuj~ użyj~ zmieni~ imię słow~`),
  'iu',
);

/** Whether a sentence of this text may hand a password over without saying which of its words that is. */
export const handsOverPassword = (sentence: string, text: string): boolean =>
  ON_SUBJECT.test(text) && HANDS_OVER.test(sentence);

/** The passwords and network names that a text seems to tell. It errs towards yes. */
export function findPasswords(text: string, heading = ''): Span[] {
  const shaped = [...spansOf(QUOTED, text), ...spansOf(ODD_WORD, text)];
  if (!ON_SUBJECT.test(`${heading}\n${text}`)) return shaped;
  const introduced = [...INTRODUCED, ...(NAMES_SECRET.test(heading) ? ANSWERED : [])]
    .flatMap((it) => [...text.matchAll(it)])
    .flatMap(({ indices }) => {
      const [start, end] = indices?.groups?.told ?? [0, 0];
      return text.slice(end - 1, end + 2).includes('?') ? [] : { start, end };
    });
  const networks = spansOf(BEFORE_NAME, text).flatMap(({ end: start }) => {
    const [name] = text.slice(start).match(NAME) ?? [];
    return name ? { start, end: start + name.length } : [];
  });
  return [...introduced, ...networks, ...shaped, ...spansOf(KEY_WORD, text)];
}
