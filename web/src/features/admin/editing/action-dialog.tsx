import type { ComponentProps, ReactNode } from 'react';
import { ConfirmDialog } from '../../../components/confirm-dialog.tsx';
import { useAction } from './use-action.ts';

interface ActionDialogProps extends Omit<ComponentProps<typeof ConfirmDialog>, 'onConfirm' | 'busy'> {
  call: () => Promise<unknown>;
  done?: string;
}

/** Asks before a change. It closes after a refusal too, since the row behind it may be another by then. */
export function ActionDialog({ call, done, ...dialog }: ActionDialogProps): ReactNode {
  const { busy, run } = useAction();
  return <ConfirmDialog {...dialog} busy={busy} onConfirm={() => run(call, done).then(dialog.onClose)} />;
}
