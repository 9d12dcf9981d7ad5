import type { AuthError } from '@sparven/shared/client/auth';
import { toast } from 'sonner';
import { useTexts } from './texts.ts';

const UNREACHABLE_STATUSES = [0, 502, 503, 504];

/** Shows why a call failed: in our own words where the cause is a known one, and otherwise in the server's. */
export function useFailureToast(): (title: string, error: unknown) => void {
  const t = useTexts();

  function reason({ status, code, message }: Partial<AuthError>): string | undefined {
    // Only an answer from the server has a status or a code.
    if (status === undefined ? !code : UNREACHABLE_STATUSES.includes(status)) return t('problems.unreachable');
    if (status === 429) return t('problems.tooOften');
    return code === 'same_password' ? t('problems.samePassword') : message;
  }

  return (title, error) => toast.error(title, { description: reason(error as Partial<AuthError>) });
}
