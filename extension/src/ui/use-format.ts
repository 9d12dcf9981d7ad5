import { formatMoney, type Money } from '@sparven/shared/domain/money';
import { useTranslation } from 'react-i18next';

export interface Format {
  money(amount: Money): string;
  list(items: string[]): string;
  date(time: number): string;
  ago(time: number): string;
}

const UNITS = [
  ['day', 86_400_000],
  ['hour', 3_600_000],
  ['minute', 60_000],
] as const;

export function useFormat(): Format {
  const { i18n } = useTranslation('common');
  // English as written in Sweden keeps '1 299 kr', the way the shop shows it.
  const locale = i18n.language === 'en' ? 'en-SE' : 'sv-SE';
  return {
    money: (amount) => formatMoney(amount, locale),
    list: (items) => new Intl.ListFormat(locale).format(items),
    date: (time) => new Intl.DateTimeFormat(locale, { dateStyle: 'medium' }).format(time),
    ago(time) {
      const elapsed = Math.max(0, Date.now() - time);
      const [unit, length] = UNITS.find(([, size]) => elapsed >= size) ?? ['second', Infinity];
      // 'The day before yesterday' would claim a calendar day, and this counts whole hours.
      const numeric = unit === 'second' ? 'auto' : 'always';
      return new Intl.RelativeTimeFormat(locale, { numeric }).format(-Math.floor(elapsed / length), unit);
    },
  };
}
