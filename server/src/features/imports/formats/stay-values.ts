import { stayDetails } from '@porchlight/shared/contract';
import type { ImportTextKey } from '@porchlight/shared/i18n/import-texts';
import type { z } from 'zod';
import { doorCodeOf, languageOf, timeOf } from './property-values.ts';
import { keyOf } from './table.ts';

/** What a spreadsheet makes of a long number, whose last digits are then gone. */
const ROUNDED = /^\d(?:[.,]\d+)?e\+\d+$/i;
/** Cancelled, turned down, or only asked about. */
const NO_BOOKING =
  /cancel|an+ul|storn|abgesagt|noshow|declin|rechaz|refus|abgelehnt|expir|caduc|abgelaufen|[ie]nquiry|^request|^solicitud|^demande|anfrage/;

export const isNoBooking = (status: string) => NO_BOOKING.test(keyOf(status));

const digitsOf = (text: string) =>
  ROUNDED.test(text) ? undefined : text.replace(/^(\d+)\.0$/, '$1');

/** Also as mail programs copy it: Mara <mara@example.com>. */
const addressOf = (text: string) => text.replace(/^mailto:|^[^<@]*<(?=[^<]*>$)|>$/gi, '');

type Details = z.infer<typeof stayDetails>;
export type CellField = Exclude<keyof Details, 'checkIn' | 'checkOut' | 'hasTimedMessages'>;
export type CellValues = Pick<Details, CellField>;

const NOTATIONS: Record<CellField, [(text: string) => string | undefined, ImportTextKey]> = {
  guestName: [(text) => text.replace(/\s+/g, ' '), 'badGuestName'],
  guestEmail: [addressOf, 'badEmail'],
  guestPhone: [digitsOf, 'badPhone'],
  language: [languageOf, 'badLanguage'],
  bookingCode: [digitsOf, 'badBookingCode'],
  doorCode: [doorCodeOf, 'badDoorCode'],
  checkInTime: [timeOf, 'badTime'],
  checkOutTime: [timeOf, 'badTime'],
};

/** A cell's value as the contract takes it, or else what to warn of. */
export function readStayCell(field: CellField, text: string): CellValues | ImportTextKey {
  const [read, problem] = NOTATIONS[field];
  const { data } = stayDetails.shape[field].safeParse(read(text));
  return data ? { [field]: data } : problem;
}
