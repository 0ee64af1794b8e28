/** As codes are compared: people type them in lower case, and with or without their dashes. */
export const plainBookingCode = (typed: string): string =>
  typed.toUpperCase().replace(/[^A-Z0-9]/g, '');
