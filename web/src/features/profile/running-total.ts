import type { SavingsHistory } from '@sparven/shared/client/progress';

const DAY_MS = 86_400_000;

/** The total after each day with savings. It begins at zero the day before the first, and goes on until today. */
export function runningTotal(days: SavingsHistory['days'], today: string): { date: string; ore: number }[] {
  const [first] = days;
  if (!first) return [];
  let ore = 0;
  const points = [{ date: new Date(Date.parse(first.day) - DAY_MS).toISOString().slice(0, 10), ore }];
  for (const saved of days) points.push({ date: saved.day, ore: (ore += saved.ore) });
  return days.some(({ day }) => day >= today) ? points : [...points, { date: today, ore }];
}
