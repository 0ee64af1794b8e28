import { DOOR_CODE_TITLES } from './property-columns.ts';
import { type IsHeader, vocabulary } from './table.ts';

const meaningOf = vocabulary({
  property: `property, property name, listing, listing name, home, house, rental, accommodation,
    apartment, alojamiento, nombre del alojamiento, propiedad, anuncio, casa, logement,
    nom du logement, annonce, hébergement, nom de l’établissement, unterkunft,
    name der unterkunft, unterkunftsname, objekt, inserat, ferienwohnung`,
  guestName: `guest, guests name, guest name, guest names, name, full name, traveler name, huésped,
    nombre del huésped, nombre del viajero, nombre del cliente, nombre de la persona,
    nombre completo, cliente, voyageur, nom du voyageur, nom du client, nom complet, client, gast,
    gastname, gästename, name des gastes, name des gasts`,
  // Alone in a sheet, either of these is the whole name.
  firstName:
    'first name, given name, guest first name, traveler first name, nombre, prénom, vorname',
  lastName: `last name, surname, family name, guest last name, traveler last name, apellido,
    apellidos, nom, nom de famille, nachname, familienname`,
  checkIn: `check-in, check-in date, start date, start, arrival, arrival date, from, entrada,
    llegada, fecha de entrada, fecha de llegada, fecha de inicio, desde, arrivée, date d’arrivée,
    date de début, début, du, anreise, anreisedatum, ankunft, startdatum, check-in-datum, von`,
  checkOut: `check-out, check-out date, end date, end, departure, departure date, to, until, salida,
    fecha de salida, fecha de finalización, fecha de fin, hasta, départ, date de départ,
    date de fin, fin, au, abreise, abreisedatum, enddatum, check-out-datum, bis`,
  checkInTime: `check-in time, arrival time, hora de entrada, hora de llegada, heure d’arrivée,
    check-in-zeit, anreisezeit, ankunftszeit`,
  checkOutTime: `check-out time, departure time, hora de salida, heure de départ, check-out-zeit,
    abreisezeit`,
  guestEmail: `e-mail, e-mail address, mail, guest e-mail, traveler e-mail, correo,
    correo electrónico, courriel, adresse e-mail, e-mail-adresse`,
  guestPhone: `phone, phone number, guest phone, traveler phone, telephone, mobile, tel, teléfono,
    número de teléfono, móvil, numéro de téléphone, portable, telefon, telefonnummer, handy`,
  contact: 'contact, contacto, kontakt',
  language: 'language, guest language, idioma, lengua, langue, sprache',
  bookingCode: `booking code, confirmation code, book number, booking number, booking reference,
    booking id, reservation number, reservation id, reservation code, reference, código de reserva,
    código de confirmación, número de reserva, localizador, code de réservation,
    code de confirmation, numéro de réservation, buchungscode, bestätigungscode, buchungsnummer,
    reservierungsnummer`,
  doorCode: DOOR_CODE_TITLES,
  status: 'status, booking status, estado, statut, état, buchungsstatus',
  // The platforms' exports have these too, and a warning for each would hide those that matter.
  unused: `# of adults, # of children, # of infants, # of nights, adults, children, nights, people,
    persons, rooms, booked, booked by, booked on, earnings, price, commission, commission amount,
    payment status, payment method, duration`,
});

export type StayColumn = NonNullable<ReturnType<typeof meaningOf>>;

/** A note in brackets, as in "Guest name(s)", is no part of the name. */
export const stayColumn = (title: string) => meaningOf(title.replace(/\(.*/s, ''));

/** A sheet needs both dates, or else a booking code to find each stay by. */
export const isStayHeader: IsHeader = (cells) => {
  const columns = new Set(cells.flatMap((title) => stayColumn(title) ?? []));
  const hasDates = columns.has('checkIn') && columns.has('checkOut');
  return hasDates || (columns.has('bookingCode') && columns.size > 1);
};
