/** A range in a calendar that is a stay, or may be one. */
export interface Booking {
  uid: string;
  checkIn: string;
  checkOut: string;
  /** Empty for the property's. */
  checkInTime: string;
  checkOutTime: string;
  /** False where only the host can tell a stay from a closure. */
  isCertain: boolean;
  guestName: string;
  reference: string;
  phoneEnding: string;
}

/** What a calendar holds now. */
export interface Listing {
  bookings: Booking[];
  /** It has no event at all, which platforms also send when they fail. */
  isEmpty: boolean;
  /** Of the events that may be stays and could not be read. Empty where the id is unreadable too. */
  unreadUids: string[];
}

type Range = Pick<Booking, 'checkIn' | 'checkOut'>;

export const overlap = (a: Range, b: Range): boolean =>
  a.checkIn < b.checkOut && b.checkIn < a.checkOut;
