import type { ReactNode } from 'react';
import { ProfilePage } from '../features/profile/profile-page.tsx';

export default function ProfileRoute(): ReactNode {
  return <ProfilePage badge={null} plan={null} wishlist={null} />;
}
