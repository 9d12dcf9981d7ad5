import { Mail } from 'lucide-react';
import type { ReactNode } from 'react';

export function MailLink({ address, subject }: { address: string; subject?: string }): ReactNode {
  const query = subject ? `?subject=${encodeURIComponent(subject)}` : '';
  return (
    <a href={`mailto:${address}${query}`} className="link inline-flex items-center gap-2 wrap-anywhere">
      <Mail className="size-[1.1em] shrink-0" />
      {address}
    </a>
  );
}
