import { useMutation } from '@tanstack/react-query';
import { useEffect, useRef, type ReactNode } from 'react';
import { toast } from 'sonner';
import { Button } from '../../components/button.tsx';
import { loadAuth } from '../../lib/backend.ts';
import { useTexts } from './texts.ts';
import { useFailureToast } from './use-failure-toast.ts';

export function ConfirmNotice({ email }: { email: string }): ReactNode {
  const t = useTexts();
  const showFailure = useFailureToast();
  const notice = useRef<HTMLDivElement>(null);
  // It appears above the form, which on a phone is out of sight.
  useEffect(() => notice.current?.focus(), [email]);

  const resend = useMutation({
    async mutationFn() {
      const auth = await loadAuth();
      const { error } = await auth.resend({
        type: 'signup',
        email,
        options: { emailRedirectTo: `${location.origin}/` },
      });
      if (error) throw error;
    },
    onSuccess: () => toast.success(t('confirm.resent')),
    onError: (error) => showFailure(t('mailFailed'), error),
  });

  return (
    <div ref={notice} tabIndex={-1} className="bg-success-soft mb-6 rounded-lg p-4">
      <h2 className="font-semibold">{t('confirm.title')}</h2>
      <p className="mt-1 text-sm">{t('confirm.text', { email })}</p>
      <Button variant="outline" size="sm" className="mt-3" disabled={resend.isPending} onClick={() => resend.mutate()}>
        {t('confirm.resend')}
      </Button>
    </div>
  );
}
