import { type IsHeader, keyOf, vocabulary } from './table.ts';

const CALENDAR = /calend|kalender|^ical|ical(url|link)?\d*$|^ics|airbnb|vrbo|abritel|fewo|booking/;

export const DOOR_CODE_TITLES = `door code, access code, entry code, lockbox code, key box code,
  código de puerta, código de la puerta, código de acceso, code de porte, code de la porte,
  code d’accès, digicode, türcode, zugangscode`;

const fieldOf = vocabulary({
  name: `name, property, property name, listing, listing name, title, nombre, alojamiento,
    propiedad, nombre del alojamiento, nom, logement, nom du logement, unterkunft, objekt,
    objektname, name der unterkunft, bezeichnung`,
  propertyType: `type, property type, kind, tipo, tipo de alojamiento, tipo de propiedad,
    type de logement, typ, art, art der unterkunft, unterkunftsart`,
  location: `address, location, full address, street address, dirección, ubicación, adresse, lieu,
    emplacement, anschrift, standort, lage`,
  country: 'country, country code, país, pays, land',
  timeZone: 'time zone, tz, zona horaria, huso horario, fuseau horaire, fuseau, zeitzone',
  language: 'language, idioma, lengua, langue, sprache',
  contactName: `contact name, contact, host, contacto, nombre de contacto, persona de contacto,
    anfitrión, nom du contact, hôte, kontakt, kontaktname, ansprechpartner, gastgeber`,
  contactPhone: `contact phone, phone, phone number, telephone, mobile, tel, teléfono, móvil,
    teléfono de contacto, téléphone du contact, telefon, telefonnummer, kontakttelefon, handy`,
  checkIn: `check-in, check-in time, check-in from, arrival, entrada, hora de entrada, llegada,
    hora de llegada, arrivée, heure d’arrivée, anreise, ankunft, check-in-zeit`,
  checkOut: `check-out, check-out time, check-out by, departure, salida, hora de salida, départ,
    heure de départ, abreise, check-out-zeit`,
  wifiName: `wi-fi name, wi-fi, wi-fi network, network, ssid, red wifi, nombre del wifi,
    nombre wifi, nombre de la red, nom du wi-fi, réseau wi-fi, nom du réseau, wlan, wlan-name`,
  wifiPassword: `wi-fi password, wi-fi key, password, contraseña, contraseña wifi, clave wifi,
    contraseña del wifi, mot de passe, mot de passe wi-fi, mot de passe du wi-fi, code wi-fi,
    passwort, wlan-passwort, wlan-schlüssel`,
  access: `how to get in, access, entry instructions, check-in instructions, acceso, cómo entrar,
    accès, comment entrer, zugang, so kommen sie hinein`,
  doorCode: DOOR_CODE_TITLES,
  parking: 'parking, aparcamiento, estacionamiento, stationnement, parken, parkplatz',
});

export type PropertyField = NonNullable<ReturnType<typeof fieldOf>>;

/** A note in brackets, as in "Country (optional)", is no part of the name. */
export function columnMeaning(title: string): PropertyField | 'calendar' | undefined {
  const [name = ''] = title.split('(', 1);
  return fieldOf(name) ?? (CALENDAR.test(keyOf(title)) ? 'calendar' : undefined);
}

export const isPropertyHeader: IsHeader = (cells) =>
  cells.some((title) => columnMeaning(title) === 'name');
