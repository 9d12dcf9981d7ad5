import { PRODUCT } from '@sparven/shared/domain/product-config';
import { useEffect, useState, type ReactNode } from 'react';
import { lazyDialog } from '../../components/lazy-dialog.tsx';
import { readStored, writeStored } from '../../lib/browser-storage.ts';

const NewsletterDialog = lazyDialog(() => import('./newsletter-dialog.tsx'));

const SHOWN_KEY = 'newsletter-shown';
const DELAY_MS = 30_000;

export function NewsletterPopup(): ReactNode {
  const [open, setOpen] = useState(false);

  useEffect(() => {
    if (!PRODUCT.newsletter || readStored('sessionStorage', SHOWN_KEY)) return;
    let timer = setTimeout(function show() {
      // It waits its turn rather than cover a dialog that the visitor opened.
      if (document.querySelector('[role=dialog]')) {
        timer = setTimeout(show, DELAY_MS);
        return;
      }
      writeStored('sessionStorage', SHOWN_KEY, 'true');
      setOpen(true);
    }, DELAY_MS);
    return () => clearTimeout(timer);
  }, []);

  return open && <NewsletterDialog onClose={() => setOpen(false)} />;
}
