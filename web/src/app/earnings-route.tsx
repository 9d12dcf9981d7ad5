import type { ReactNode } from 'react';
import { EarningsPage } from '../features/earnings/earnings-page.tsx';
import { OwnEarnings } from '../features/payouts/own-earnings.tsx';

export default function EarningsRoute(): ReactNode {
  return <EarningsPage balance={<OwnEarnings />} />;
}
