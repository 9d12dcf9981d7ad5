import { setTargetPrice, type WishlistItem } from '@sparven/shared/client/wishlist';
import { useMutation } from '@tanstack/react-query';
import { useState, type FormEvent, type ReactNode } from 'react';
import { toast } from 'sonner';
import { Button } from '../../components/button.tsx';
import { Field } from '../../components/field.tsx';
import { tables } from '../../lib/backend.ts';
import { formatNumber } from '../../lib/format.ts';
import { useTexts } from './texts.ts';
import { useExplanation } from './use-explanation.ts';
import { useWishlistKey } from './use-wishlist-key.ts';

/** Minor units, or 0 for what is no amount. '1.299' could be meant in two ways, and is none. */
function minorIn(typed: string): number {
  const amount = /^(\d{1,9}(?:[.,]\d{1,2})?)(?:kr|:-)?$/i.exec(typed.replace(/\s/g, ''))?.[1] ?? '0';
  return Math.round(Number(amount.replace(',', '.')) * 100);
}

export function TargetForm({ item: { id, targetPrice, currency } }: { item: WishlistItem }): ReactNode {
  const t = useTexts();
  const explain = useExplanation();
  const { reload } = useWishlistKey();
  const [typed, setTyped] = useState(targetPrice === null ? '' : formatNumber(targetPrice / 100));
  const [problem, setProblem] = useState<string>();
  const { mutate, isPending } = useMutation({
    mutationFn: (price: number | null) => setTargetPrice(tables, id, price),
    onSuccess() {
      toast.success(t('target.saved'));
      return reload();
    },
    onError: (error) => setProblem(explain(error)),
  });

  function submit(event: FormEvent): void {
    event.preventDefault();
    const price = typed.trim() === '' ? null : minorIn(typed);
    setProblem(price === 0 ? t('target.invalid') : undefined);
    if (price !== 0) mutate(price);
  }

  return (
    <form noValidate onSubmit={submit} className="mt-5 flex items-start gap-3">
      <Field
        inputMode="decimal"
        autoComplete="off"
        label={currency ? `${t('target.label')} (${currency})` : t('target.label')}
        hint={t('target.hint')}
        error={problem}
        value={typed}
        onChange={({ target }) => setTyped(target.value)}
        className="min-w-0 grow"
      />
      <Button type="submit" variant="outline" disabled={isPending} className="mt-6.75 h-12">
        {t('target.save')}
      </Button>
    </form>
  );
}
