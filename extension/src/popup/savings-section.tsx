import { SOME_KRONA } from '@sparven/shared/domain/money';
import type { Money } from '@sparven/shared/domain/money';
import { PiggyBank } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import type { Saving } from '../device/index.ts';
import { Button } from '../ui/button.tsx';
import { Rows } from '../ui/code-row.tsx';
import { useFormat } from '../ui/use-format.ts';
import { Initial } from './initial.tsx';
import { Empty, Screen } from './screen.tsx';
import { usePopup } from './store.ts';

const PAGE = 30;

function Totals({ totals }: { totals: Money[] }): ReactElement {
  const { t } = useTranslation('popup');
  const { money } = useFormat();
  return (
    <div className="bg-spruce text-cream rounded-xl px-4 py-3.5">
      <h2 className="text-lichen text-xs font-semibold">{t('savings.total')}</h2>
      <ul aria-label={t('savings.total')} className="flex flex-wrap gap-x-4">
        {totals.map((total) => (
          <li
            key={total.currency}
            className="first:text-honey font-semibold first:w-full first:text-4xl first:font-bold"
          >
            {total.currency && total.currency !== SOME_KRONA
              ? money(total)
              : t('savings.unknownCurrency', { amount: money(total) })}
          </li>
        ))}
      </ul>
      <p className="text-lichen mt-1.5 text-xs">{t('savings.note')}</p>
    </div>
  );
}

function Entry({ saving: { storeName, codes, saved, before, at } }: { saving: Saving }): ReactElement {
  const { t } = useTranslation('popup');
  const { money, date } = useFormat();
  return (
    <li className="flex items-center gap-3 px-3 py-2.5">
      <Initial of={storeName} />
      <div className="min-w-0 flex-1">
        <p className="truncate text-sm font-semibold">{storeName}</p>
        <p className="text-muted flex flex-wrap gap-x-2 text-xs">
          <span>{date(at)}</span>
          <span className="wrap-anywhere">{codes.join(' + ')}</span>
        </p>
      </div>
      <div className="text-right">
        <p className="text-success text-sm font-bold">{money(saved)}</p>
        <p className="text-muted text-xs">{t('savings.of', { amount: money(before) })}</p>
      </div>
    </li>
  );
}

export function SavingsSection(): ReactElement {
  const { t } = useTranslation('popup');
  const { history, totals } = usePopup((state) => state.savings);
  const [shown, setShown] = useState(PAGE);
  return (
    <Screen title={t('tabs.savings')}>
      {history.length === 0 ? (
        <Empty icon={PiggyBank} title={t('savings.noneTitle')} text={t('savings.noneText')} />
      ) : (
        <>
          <Totals totals={totals} />
          <Rows label={t('savings.history')}>
            {history.slice(0, shown).map((saving) => (
              <Entry key={saving.id} saving={saving} />
            ))}
          </Rows>
          {shown < history.length && <Button onClick={() => setShown(shown + PAGE)}>{t('savings.more')}</Button>}
        </>
      )}
    </Screen>
  );
}
