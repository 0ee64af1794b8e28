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

/** Puts parts that overlap into separate lanes, the earliest on top. */
export function inLanes<Part extends { start: number; length: number }>(parts: Part[]): Part[][] {
  const lanes: Part[][] = [];
  for (const part of parts.toSorted((a, b) => a.start - b.start)) {
    // Shares of a day are not exact, and no overlap is shorter than a minute.
    const free = lanes.find((lane) =>
      lane.every(({ start, length }) => start + length < part.start + 0.5 / DAY),
    );
    if (free) free.push(part);
    else lanes.push([part]);
  }
  return lanes;
}
