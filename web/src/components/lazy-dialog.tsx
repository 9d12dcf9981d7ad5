import { lazy, Suspense, useEffect, type ComponentType, type ReactNode } from 'react';
import { toast } from 'sonner';
import { useCommonTexts } from './texts.ts';

interface Closable {
  onClose: () => void;
}

function Unavailable({ onClose }: Closable): ReactNode {
  const t = useCommonTexts();
  useEffect(() => {
    toast.error(t('dialogFailed'), { id: 'dialog-failed' });
    onClose();
  }, [t, onClose]);
  return null;
}

/** A dialog whose code loads when it first opens. If that fails, the page behind it stays as it is. */
export function lazyDialog<Props extends Closable>(
  load: () => Promise<{ default: ComponentType<Props> }>,
): ComponentType<Props> {
  const Loaded = lazy<ComponentType<Props>>(() => load().catch(() => ({ default: Unavailable })));
  return function LazyDialog(props) {
    return (
      <Suspense>
        <Loaded {...props} />
      </Suspense>
    );
  };
}
