import type { FraudSign } from '@sparven/shared/client/admin/payouts';
import { TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { useAdminTexts } from './texts.ts';

export function Signs({ signs }: { signs: FraudSign[] }): ReactNode {
  const t = useAdminTexts();
  if (signs.length === 0) return <span className="text-muted">{t('noSigns')}</span>;
  return (
    <ul className="text-warning grid gap-1 font-semibold">
      {signs.map((sign) => (
        <li key={sign} className="flex items-baseline gap-1.5">
          <TriangleAlert className="size-3.5 shrink-0 translate-y-0.5" />
          {t(`sign.${sign}`)}
        </li>
      ))}
    </ul>
  );
}
