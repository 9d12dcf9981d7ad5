import type { ReactNode } from 'react';

export default function AdminSupportPage(): ReactNode {
  return null;
}
