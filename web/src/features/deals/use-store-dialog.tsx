import { useState, type ReactNode } from 'react';
import { lazyDialog } from '../../components/lazy-dialog.tsx';
import type { Merchant } from './merchants.ts';

const StoreDialog = lazyDialog(() => import('./store-dialog.tsx'));

export function useStoreDialog(): { dialog: ReactNode; open: (merchant: Merchant) => void } {
  const [merchant, setMerchant] = useState<Merchant>();
  return {
    open: setMerchant,
    dialog: merchant && <StoreDialog merchant={merchant} onClose={() => setMerchant(undefined)} />,
  };
}
