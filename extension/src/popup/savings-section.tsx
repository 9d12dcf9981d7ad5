import { SOME_KRONA, type Money } from '@sparven/shared/domain/money';
import { PiggyBank } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import type { Saving } from '../device/index.ts';
import { Button } from '../ui/button.tsx';
import { Choice } from '../ui/choice.tsx';
import { Rows } from '../ui/code-row.tsx';
import { useFormat } from '../ui/use-format.ts';
import { SignInPrompt } from './account-card.tsx';
import { SavingEntry } from './saving-entry.tsx';
import { SavingsByShop } from './savings-by-shop.tsx';
import { Empty, Screen } from './screen.tsx';
import { usePopup } from './store.ts';

const PAGE = 30;
const VIEWS = ['history', 'byShop'] as const;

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

function History({ history }: { history: Saving[] }): ReactElement {
  const { t } = useTranslation('popup');
  const [shown, setShown] = useState(PAGE);
  return (
    <>
      <Rows label={t('savings.history')}>
        {history.slice(0, shown).map((saving) => (
          <SavingEntry key={saving.id} saving={saving} />
        ))}
      </Rows>
      {shown < history.length && <Button onClick={() => setShown(shown + PAGE)}>{t('savings.more')}</Button>}
    </>
  );
}

export function SavingsSection(): ReactElement {
  const { t } = useTranslation('popup');
  const { history, totals } = usePopup((state) => state.savings);
  const [view, setView] = useState<(typeof VIEWS)[number]>('history');
  return (
    <Screen title={t('tabs.savings')}>
      {history.length === 0 ? (
        <Empty icon={PiggyBank} title={t('savings.noneTitle')} text={t('savings.noneText')} />
      ) : (
        <>
          <Totals totals={totals} />
          <Choice
            legend={t('savings.view')}
            hideLegend
            options={VIEWS.map((value) => ({ value, label: t(`savings.${value}`) }))}
            value={view}
            onChange={setView}
          />
          {view === 'history' ? <History history={history} /> : <SavingsByShop history={history} />}
        </>
      )}
      <SignInPrompt reason={t('savings.signIn')} />
    </Screen>
  );
}
