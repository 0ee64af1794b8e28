const DAY = 24 * 60;
const WEEK = 7 * DAY;

interface Hours {
  days: number[];
  from: string;
  until: string;
}

const minutesOf = (clock: string) => Number(clock.slice(0, 2)) * 60 + Number(clock.slice(3));

/** The parts of a day that these hours cover, as shares of it. Sunday's night runs into Monday. */
export function partsOf(
  day: number,
  { days, from, until }: Hours,
): { start: number; length: number }[] {
  const length = (minutesOf(until) - minutesOf(from) + DAY) % DAY || DAY;
  return days
    .flatMap((first) => [0, -WEEK].map((wrap) => (first - day) * DAY + minutesOf(from) + wrap))
    .map((start) => [Math.max(start, 0), Math.min(start + length, DAY)] as const)
    .filter(([start, end]) => start < end)
    .map(([start, end]) => ({ start: start / DAY, length: (end - start) / DAY }));
}
