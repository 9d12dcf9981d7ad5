import type { ReactNode } from 'react';
import { Button } from './button.tsx';
import { Dialog } from './dialog.tsx';
import { useControlTexts } from './control-texts.ts';

interface ConfirmDialogProps {
  title: string;
  description: string;
  /** What the button does, such as 'Delete'. */
  confirmLabel: string;
  /** For what cannot be undone. */
  destructive?: boolean;
  /** Disables the button while the request is under way, or until `children` are filled in. */
  busy?: boolean;
  onConfirm: () => void;
  onClose: () => void;
  /** Details or fields. Enter in a field confirms. */
  children?: ReactNode;
}

/** Stays open after `onConfirm`, so that a failed request loses nothing that was typed. */
export function ConfirmDialog({
  confirmLabel,
  destructive,
  busy,
  onConfirm,
  children,
  ...dialog
}: ConfirmDialogProps): ReactNode {
  const t = useControlTexts();
  return (
    <Dialog {...dialog}>
      <form
        noValidate
        className="grid grid-cols-1 gap-4"
        onSubmit={(event) => {
          event.preventDefault();
          // React passes events through the portal, to any form that opened the dialog.
          event.stopPropagation();
          onConfirm();
        }}
      >
        {children}
        <div className="mt-2 flex flex-wrap justify-end gap-3">
          <Button variant="outline" onClick={dialog.onClose}>
            {t('cancel')}
          </Button>
          <Button type="submit" disabled={busy} className={destructive ? 'bg-danger! text-on-danger!' : undefined}>
            {confirmLabel}
          </Button>
        </div>
      </form>
    </Dialog>
  );
}
