import { removeFromWishlist } from '@sparven/shared/client/wishlist';
import { useMutation } from '@tanstack/react-query';
import { Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { toast } from 'sonner';
import { Button } from '../../components/button.tsx';
import { ExternalLink } from '../../components/external-link.tsx';
import { StatusBadge } from '../../components/status-badge.tsx';
import { tables } from '../../lib/backend.ts';
import { formatAmount } from '../../lib/format.ts';
import { useTexts } from './texts.ts';
import { useWishlistKey } from './use-wishlist-key.ts';

export function ProductLink({ name, url }: { name: string; url: string | null }): ReactNode {
  if (!url) return name;
  return (
    <ExternalLink href={url} className="hover:text-brand wrap-anywhere hover:underline">
      {name}
    </ExternalLink>
  );
}

interface PriceNewsProps {
  price: number;
  previousPrice: number | null;
  currency: string | null;
  inStock: boolean | null;
}

export function PriceNews({ price, previousPrice, currency, inStock }: PriceNewsProps): ReactNode {
  const t = useTexts();
  const isDown = previousPrice !== null && price < previousPrice;
  return (
    <>
      {previousPrice !== null && (
        <StatusBadge tone={isDown ? 'good' : 'waiting'}>
          {t(isDown ? 'item.down' : 'item.up', { price: formatAmount({ minor: previousPrice, currency }) })}
        </StatusBadge>
      )}
      {inStock === false && <StatusBadge tone="bad">{t('item.soldOut')}</StatusBadge>}
    </>
  );
}

export function RemoveButton({ id, name }: { id: string; name: string }): ReactNode {
  const t = useTexts();
  const { reload } = useWishlistKey();
  const { mutate, isPending } = useMutation({
    mutationFn: () => removeFromWishlist(tables, id),
    onSuccess() {
      toast.success(t('item.removed'));
      return reload();
    },
    onError: () => toast.error(t('item.removeFailed')),
  });
  return (
    <Button
      variant="quiet"
      size="icon"
      aria-label={t('item.remove', { name })}
      disabled={isPending}
      onClick={() => mutate()}
    >
      <Trash2 />
    </Button>
  );
}
