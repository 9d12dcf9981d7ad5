import { Check, CloudOff, CloudUpload } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import type { Saving } from '../device/index.ts';
import { ask } from '../messages/bus.ts';
import { useFormat } from '../ui/use-format.ts';
import { Initial } from './initial.tsx';
import { change, usePopup } from './store.ts';

const ICONS = { confirmed: Check, sent: Check, queued: CloudUpload, refused: CloudOff };

function Status({ saving: { id, storeName, confirmedBy, upload } }: { saving: Saving }): ReactElement {
  const { t } = useTranslation('popup');
  const hasAccount = usePopup((state) => state.account !== undefined);
  if (!confirmedBy || (hasAccount && !upload)) {
    return (
      <button type="button" className="link" onClick={() => void change(() => ask('confirm-saving', { savingId: id }))}>
        {t(confirmedBy ? 'savings.add' : 'savings.confirm')}
        <span className="sr-only">: {storeName}</span>
      </button>
    );
  }
  const state = upload?.state ?? 'confirmed';
  const Icon = ICONS[state];
  return (
    <p className="text-muted flex min-h-6 items-center gap-1 text-xs">
      <Icon className="size-3.5 shrink-0" />
      {t(`savings.states.${state}`)}
    </p>
  );
}

export function SavingEntry({ saving }: { saving: Saving }): ReactElement {
  const { t } = useTranslation('popup');
  const { money, date } = useFormat();
  const { storeName, codes, saved, before, at } = saving;
  return (
    <li className="flex items-start gap-3 px-3 pt-2.5 pb-1.5">
      <Initial of={storeName} />
      <div className="min-w-0 flex-1">
        <p className="truncate text-sm font-semibold">{storeName}</p>
        <p className="text-muted flex flex-wrap gap-x-2 text-xs">
          <span>{date(at)}</span>
          <span className="wrap-anywhere">{codes.join(' + ')}</span>
        </p>
        <Status saving={saving} />
      </div>
      <div className="text-right">
        <p className="text-success text-sm font-bold">{money(saved)}</p>
        <p className="text-muted text-xs">{t('savings.of', { amount: money(before) })}</p>
      </div>
    </li>
  );
}
