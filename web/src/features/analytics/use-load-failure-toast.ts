import { useCallback } from 'react';
import { toast } from 'sonner';
import { useTexts } from './texts.ts';

/** A refusal, a timeout, or a lost connection in any browser's words. */
const isFailedQuery = ({ name, message }: Error): boolean =>
  /^(Postgrest|Abort|Timeout)Error$/.test(name) || /fetch|load failed/i.test(message);

/** A query that failed is told apart from an exception of any other kind. */
export function useLoadFailureToast(): (error: Error) => void {
  const t = useTexts();
  return useCallback(
    (error) => {
      const kind = isFailedQuery(error) ? 'queryFailed' : 'crashed';
      toast.error(t(`${kind}.title`), { id: 'analytics-failed', description: t(`${kind}.text`) });
    },
    [t],
  );
}
