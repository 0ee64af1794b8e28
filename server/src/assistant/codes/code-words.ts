// The words around a number that say whether it opens something, in en, es, fr, de, it, pt, nl and pl.
// They are matched in folded text. `*` stands for the rest of a word, or of a compound.

function words(list: string): string {
  const rest = '\\p{L}{0,20}';
  const all = list.split(',').map((word) => word.trim());
  // The ends of compounds share one wildcard, which is many times faster than one each.
  const ends = all.flatMap((word) => (word.startsWith('*') ? word.slice(1) : []));
  const whole = all.filter((word) => !word.startsWith('*'));
  if (ends.length > 0) whole.push(`*(?:${ends.join('|')})`);
  return `(?<!\\p{L})(?:${whole.join('|').replaceAll('*', rest)})(?!\\p{L})`;
}
const anywhere = (list: string) => new RegExp(words(list), 'gu');
const justBefore = (list: string, between = '[ .]{0,2}') =>
  new RegExp(`${words(list)}${between}$`, 'u');
const justAfter = (list: string) => new RegExp(`^[ -]?${words(list)}`, 'u');

/** What a code opens, and the getting in itself. */
export const LOCK = anywhere(`
  *doors?, door*, *lock, *locks, lock*, unlock*, key ?box*, key ?safes?, keypad, gates?, barrier, alarms?,
  disarm*, entry, entrance, access, get(?:ting)? in, let * in, garage, shed, safe, panel, box,
  intercom, buzzer, siren*, sirena, dials, wheels, chain, lift, elevator, building, opens?,
  puertas?, portal, porton, cancela, verja, guardallaves, cerradura, candado, cadena, teclado, entra*,
  accesos?, alarma, garaje, caj(?:a|etin|ita), barrera, trastero, abr(?:e|en|ir), portero, ascensor,
  portes?, portail, portillon, serrure, cadenas, clavier, entree, entrer, acces, alarme, immeuble, hall,
  boit(?:e|ier), coffre*, barriere, interphone, molettes?, ouvr*, deverrouill*, ascenseur,
  *tur, *ture, *turen, *tuer, schlussel(?:kasten|box|fach), *schloss, *tresor, *tor, zugang*, *eingang,
  *safe, tastenfeld, tastatur, rae?dchen, alarm*, schranke, schuppen, offne*, entriegel*, aufzug, hinein,
  porta, portone, portoncino, cancell(?:o|etto), serratura, lucchetto, catena, tastier*, ingresso,
  accesso, allarme, cassett*, cassaforte, rotell*, pulsantiera, sbarra, apr(?:e|ire), sblocc*, entri*, ascensore,
  portao, fechadura, cadeado, interfone, tranca, corrente, acesso, garagem, cofre, caixa, elevador,
  *deur, sleutel(?:kast|box)*, *slot, *slotje, *hek, *poort, *kluis*, toegang*, *ingang, slagboom, schuur*,
  open(?:t|en), paneel, ketting, binnen,
  drzwi*, zam(?:ek|ka|ku), k[lł]od(?:k|c)*, bram*, furtk*, domofon*, wej[sd]*, klatk*, garaz*, budynk*,
  sejf*, skrytk*, pokret*, skrzynk*, szlaban*, klawiatur*, otw(?:ier|orz)*, winda`);

/** A network has one too. */
export const KEY = anywhere(
  'keys?, llaves?, cles?, clefs?, *schlussel*, *schluessel*, chiav[ei], chaves?, *sleutel*, klucz*',
);

export const CODE = anywhere(`
  *codes?, pin, nip, combination, combo, digits, codigos?, claves?, combinacion, combinaison, chiffres,
  *kombination, *kombi, *zahlen*, geheimzahl, ziffern*, codic[ei], combinazione, combinacao, segredo,
  *combinatie, cijfer*, cyf(?:er|r)*, kod(?:y|u|em|zie)?, szyfr*, kombinacj*`);

/** What one does with a code. */
export const ENTER = anywhere(`
  enter, press, punch*, type, tap, key in, input, set, line up,
  marc(?:a|ad|ar|as), marque*, teclea*, introdu*, puls(?:a|ad|ar|e), pon(?:ed|ga)?,
  tape[rz]?, compose[rz]?, saisi*, entrez, faites, faire, reglez,
  eingeben, eingabe, eintippen, tipp*, einstellen, digit(?:a|are|ate|e|em|ar), inseri*, impost*, componi*, insira,
  colo(?:car|que), apert(?:a|e|ar), gir(?:a|e|ate), druk, nacisn*, wcisn*, wyb(?:ierz|rac)*, druck*, dreh*,
  toets*, intoetsen, indrukken, invoeren, tik, wpis*, wprowad*, wstuk*, wbij*, ustaw*`);

/** "It opens with 4821", "Try 4821". */
export const BY_MEANS_OF = justBefore(
  `with, try, use, takes, con, prueba, usa, avec, essayez, mit, versuch*, prova*, usate, com, usem, met,
  probeer, numerem, sprobuj*`,
  '(?: (?:the|el|le|der|dem|il|o|de))? ',
);

const NETWORKS = `wi-?fi*, wlan*, internet*, router, network, ssid, red, reseau, netzwerk*, rete, rede,
  netwerk, siec*`;
export const NETWORK = anywhere(NETWORKS);

/** What has a code or a number, and is no way in. */
export const NO_LOCK = anywhere(`${NETWORKS},
  passwords?, contrasena, mot de passe, *passwort, senha, palavra-passe, *wachtwoord, has[lł]o,
  tv, tele*, fernseh*, radio, remote, netflix, bluetooth, channel, canal, chaine, canale, kana[al]*, sender, zender,
  discount, promo*, voucher, coupon, descuento, reduction, rabat*, gutschein*, sconto, desconto, korting*,
  zni[zk]*, error*, erreur, *fehler*, erro, foutcode, foutmelding, storing*, b[lł]edu, reset, flash*, message,
  thermostat*, heating, heizung, therme, ketel, piec, kocio[lł], esquentador, poele, aire acondicionado,
  microwave, app, appli*, aplicac*, aplikacj*, parking meter, parquimetro, horodateur, parkomat, laadpaal,
  zona, area, tarif*, tax, tassa, taxe, reference, referencia, virement, tracking, qr, model*, serial, shows,
  washing machine, dishwasher, boiler, lavadora, lavavajillas, caldera, lave-*, chaudiere, *maschine,
  lavatrice, caldaia, maquina, *machine, pralk*, zmywark*, invoice, factur*, fattura, rechnung, zone*,
  post ?code, postal*, zip, plz, postleitzahl, cap, cp, pocztow*, area code, prefi[xj]o?, prefisso,
  indicati*, vorwahl, country code, pais, booking, reservation, reserva, buchung*, prenotazione, boeking*, rezerwacj*,
  licen[cs]*, registr*, enregistrement, address, direccion, adress?e?, indirizzo, morada, endereco`);

export const CALLS =
  anywhere(`call*, phone, ring, dial, text, tel*, whatsapp, emergenc*, police, llam*, appel*, urgence*,
  ruf*, anrufen, *notruf*, wahl*, chiam*, emergenza, lig(?:ue|ar|a|uem), bel(?:len)?, *nummer, *dzwon*`);
export const EMERGENCY_NUMBER = /^(?:000|06[12]|08[05]|09[12]|10[015]|11\d|1[14]4|911|99[1-9])$/;

const STREET = `street, st, road, rd, lane, ln, avenue, ave, av, avda, drive, way, court, close, place,
  terrace, boulevard, blvd, bd, highway, hwy, calle, carrer, camino, carretera, paseo, plaza, rue, route,
  chemin, allee, impasse, quai, *strasse, *str, *weg, *platz, *gasse, *allee, *ring, via, viale, corso,
  piazza, vicolo, rua, avenida, travessa, estrada, largo, *straat, *laan, *gracht, *kade, *plein, *dijk,
  ul, ulic*, alej*`;
const MONTH = `jan*, feb*, march, apr(?:il)?e?, may, june?, july?, august*, sep*, o[ck]t*, nov*, de[cz]e*,
  gennaio, janeiro, stycz*, enero, marzo, abril, mayo, junio, julio, agosto, diciembre, fevrier, mars, avril, mai, juin, juillet,
  aout, marz, juni, juli, spring, summer, autumn, winter`;

/** "Room 204", "bus 110", "Calle Mayor 120". */
export const NAMED_BEFORE = justBefore(
  `
  po box, postfach, postbus, apartado, cep, cp, din, iso, spaces, room, flat, apartment, apt, unit, suite, house, number, no, nr, num*, n, bus, line, tram, bay, space,
  spot, slot, locker, cabin, exit, ext, piso, apartamento, habitacion, plaza, linea, autobus, chambre,
  appartement, ligne, place, zimmer, wohnung, haus*, linie, *platz, camera, interno, appartamento, civico,
  posto, quarto, linha, autocarro, lugar, kamer, *nummer, lijn, vak*, stanowisk*, *plek, *plaats, pokoj*, mieszkani*,
  lokal*, lini*, miejsc*`,
  '[ .°]{0,3}(?:o )?',
);
/** "Door 512" is a door's number, and "padlock 512" its code. */
export const DOOR_BEFORE = justBefore('door, gate, puerta, porte, tur, porta, deur, drzwi');
export const STREET_BEFORE = justBefore(STREET, "(?:[ .']{1,2}[\\p{L}'-]{1,20}){0,4}[ ,.]{1,2}");
export const STREET_AFTER = new RegExp(`^,? (?:\\p{L}{1,20} ){0,3}${words(STREET)}`, 'u');
export const DATED_BEFORE = justBefore(
  `${MONTH}, since, in, from, until, of, desde, en, de, depuis, seit, von, ab, dal, nel, del, em, sinds,
  uit, w, od, z, roku`,
);
export const UNIT_AFTER = justAfter(`
  k?m, m2, cm, mm, kg, g, l, ml, v, k?w, kwh, rpm, mbit, mbps, db, ft, h, hrs, uhr, uur, am, pm, min*,
  eur*, usd, gbp, chf, pln, z[lł]*, dollars?, pounds?, met(?:er|r)*, yards?, feet, miles?, steps?, stairs,
  degrees?, grad*, degres, litr*, liter*, watt*, volt*, years?, anos, ans, jahre*, anni, jaar, lat,
  stufen, marches, escalones, gradini, degraus, treden, schod*, days?, people, guests, r, roku`);
