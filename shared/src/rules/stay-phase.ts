/** A stay has two ends, and times are given from one of them. */
export const STAY_ENDS = ['checkIn', 'checkOut'] as const;

/** What a stay goes through once the wait for it is over. */
export const LATER_PHASES = ['arrival', 'staying', 'departure', 'after'] as const;

export type PhaseStarts = Record<(typeof LATER_PHASES)[number], string>;
export type Phase = 'before' | keyof PhaseStarts;

/** By the reader's own clock, so that a phone without a connection moves on too. */
export const phaseAt = (starts: PhaseStarts, time: number): Phase =>
  LATER_PHASES.findLast((phase) => Date.parse(starts[phase]) <= time) ?? 'before';

/** Someone who lands at midnight is still arriving, until this time the next day. */
export const FIRST_MORNING = '06:00';

export const arrivesEarly = (arrivalTime: string, checkInTime: string): boolean =>
  arrivalTime >= FIRST_MORNING && arrivalTime < checkInTime;
