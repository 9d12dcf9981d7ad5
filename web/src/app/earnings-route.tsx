import type { ReactNode } from 'react';
import { EarningsPage } from '../features/earnings/earnings-page.tsx';

export default function EarningsRoute(): ReactNode {
  return <EarningsPage balance={null} />;
}
