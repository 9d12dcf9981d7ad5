import type { ReactNode } from 'react';
import { PlanBadge } from '../components/plan-badge.tsx';
import { BillingPanel } from '../features/plans/billing/billing-panel.tsx';
import { WishlistPanel } from '../features/price-watch/wishlist-panel.tsx';
import { ProfilePage } from '../features/profile/profile-page.tsx';
import { useSubscription } from '../lib/use-subscription.ts';

export default function ProfileRoute(): ReactNode {
  const { plan } = useSubscription();
  return <ProfilePage badge={<PlanBadge plan={plan} />} plan={<BillingPanel />} wishlist={<WishlistPanel />} />;
}
