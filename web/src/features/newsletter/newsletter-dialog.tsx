import { useState, type ReactNode, type SubmitEvent } from 'react';
import { toast } from 'sonner';
import { Button } from '../../components/button.tsx';
import { Dialog } from '../../components/dialog.tsx';
import { Field } from '../../components/field.tsx';
import { Sparrow } from '../../components/sparrow.tsx';
import { useTexts } from './texts.ts';

const BUSY_MS = 1000;

/** By design it contacts no server and keeps nothing. `newsletter` in the product configuration turns it off. */
export default function NewsletterDialog({ onClose }: { onClose: () => void }): ReactNode {
  const t = useTexts();
  const [email, setEmail] = useState('');
  const [busy, setBusy] = useState(false);

  function subscribe(event: SubmitEvent): void {
    event.preventDefault();
    if (!email.includes('@')) {
      toast.error(t('invalid'));
      return;
    }
    setBusy(true);
    setTimeout(() => {
      toast.success(t('thanks'), { description: email });
      onClose();
    }, BUSY_MS);
  }

  return (
    <Dialog
      title={t('title')}
      description={t('description')}
      picture={<Sparrow className="size-20" />}
      onClose={onClose}
    >
      <form noValidate onSubmit={subscribe}>
        <Field
          label={t('email')}
          type="email"
          required
          autoComplete="email"
          value={email}
          onChange={({ target }) => setEmail(target.value)}
        />
        <div className="mt-5 grid gap-3 sm:grid-cols-2">
          <Button type="submit" disabled={busy}>
            {busy ? '...' : t('submit')}
          </Button>
          <Button variant="outline" onClick={onClose}>
            {t('dismiss')}
          </Button>
        </div>
      </form>
    </Dialog>
  );
}
