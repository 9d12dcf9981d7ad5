import { Unreadable } from './problem.ts';
import { ROW_PROBLEMS } from './wordings.ts';

export type DayOrder = 'day-first' | 'month-first';

type Day = [year: number, month: number, day: number];

const MONTHS = [
  'januari january',
  'februari february',
  'mars march',
  'april',
  'maj may',
  'juni june',
  'juli july',
  'augusti august',
  'september',
  'oktober october',
  'november',
  'december',
].map((names) => names.split(' '));

const WEEKDAY = /^(?:(?:mån|tis|ons|tors?|fre|lör|sön)(?:dag(?:en)?)?|mon|tue|wed|thu|fri|sat|sun|[a-z]+day)\.?,? /;
const YEAR_FIRST = /^(\d{4})[-/. ](\d\d?)[-/. ](\d\d?)$/;
const COMPACT = /^(\d{4})(\d\d)(\d\d)$/;
const ALWAYS_DAY_FIRST = /^(\d\d?)(?:\/(\d\d?) -?|\. ?(\d\d?)\. ?)(\d{4})$/;
const EITHER_ORDER = /^(\d\d?)[-/](\d\d?)[-/](\d{4})(?!\d)/;
const DAY_THEN_NAME = /^(?:den )?(\d\d?)(?::[ae]|st|nd|rd|th|\.)?[- /]?([a-z]{3,})\.?,?[- /]?(\d{4}|\d\d)$/;
const NAME_THEN_DAY = /^([a-z]{3,})\.? (\d\d?)(?:st|nd|rd|th)?,? (\d{4})$/;
const SPREADSHEET_SERIAL = /^[4-7]\d{4}$/;

const FIRST_YEAR = 2000;
const DAY_MS = 86_400_000;

const monthNamed = (name = ''): number => MONTHS.findIndex((names) => names.some((full) => full.startsWith(name))) + 1;

/** The order that a date such as 31/03/2099 proves, if it proves one. */
export function orderShownBy(text: string): DayOrder | undefined {
  const [, first, second] = EITHER_ORDER.exec(text) ?? [];
  if (Number(first) > 12) return 'day-first';
  return Number(second) > 12 ? 'month-first' : undefined;
}

function readEitherOrder(text: string, fileOrder: DayOrder | undefined): Day | undefined {
  const [whole, first, second, year] = EITHER_ORDER.exec(text) ?? [];
  if (whole !== text) return undefined;
  const order = orderShownBy(text) ?? (Number(first) === Number(second) ? 'day-first' : fileOrder);
  if (!order) throw new Unreadable(ROW_PROBLEMS.ambiguousDate(text));
  const [day, month] = order === 'day-first' ? [first, second] : [second, first];
  return [Number(year), Number(month), Number(day)];
}

function readParts(text: string, fileOrder: DayOrder | undefined): Day | undefined {
  let parts: RegExpExecArray | null;
  if ((parts = YEAR_FIRST.exec(text) ?? COMPACT.exec(text)))
    return [Number(parts[1]), Number(parts[2]), Number(parts[3])];
  if ((parts = ALWAYS_DAY_FIRST.exec(text))) return [Number(parts[4]), Number(parts[2] ?? parts[3]), Number(parts[1])];
  if ((parts = NAME_THEN_DAY.exec(text))) return [Number(parts[3]), monthNamed(parts[1]), Number(parts[2])];
  if ((parts = DAY_THEN_NAME.exec(text))) {
    return [Number(parts[3]?.padStart(4, '20')), monthNamed(parts[2]), Number(parts[1])];
  }
  if (SPREADSHEET_SERIAL.test(text)) {
    const date = new Date(Date.UTC(1899, 11, 30) + Number(text) * DAY_MS);
    return [date.getUTCFullYear(), date.getUTCMonth() + 1, date.getUTCDate()];
  }
  return readEitherOrder(text, fileOrder);
}

/** A day as people and spreadsheets write it, as YYYY-MM-DD. */
export function readDay(text: string, fileOrder?: DayOrder): string {
  const parts = readParts(text.toLowerCase().replace(WEEKDAY, ''), fileOrder);
  if (!parts) throw new Unreadable(ROW_PROBLEMS.notADate(text));
  const [year, month, day] = parts;
  const date = new Date(Date.UTC(year, month - 1, day));
  if (date.getUTCMonth() !== month - 1) throw new Unreadable(ROW_PROBLEMS.noSuchDay(text));
  if (year < FIRST_YEAR) throw new Unreadable(ROW_PROBLEMS.tooEarly(text));
  return date.toISOString().slice(0, 10);
}
