import { importProductFeed } from '@sparven/shared/client/admin/product-feeds';
import type { ProductFeed } from '@sparven/shared/domain/product-feed/parse';
import { useMutation } from '@tanstack/react-query';
import { useId, useState, type ReactNode } from 'react';
import { toast } from 'sonner';
import { Button } from '../../../components/button.tsx';
import { describedBy, Labelled } from '../../../components/labelled.tsx';
import { Panel } from '../../../components/panel.tsx';
import { ProgressBar } from '../../../components/progress-bar.tsx';
import { tables } from '../../../lib/backend.ts';
import { FeedPreview } from './feed-preview.tsx';
import { readFeed } from './read-feed.ts';
import { useFeedTexts } from './texts.ts';

export function FeedImport({ onImported }: { onImported: () => unknown }): ReactNode {
  const t = useFeedTexts();
  const id = useId();
  const [percent, setPercent] = useState(0);
  const reading = useMutation({ mutationFn: readFeed });
  const sending = useMutation({
    mutationFn: (feed: ProductFeed) => importProductFeed(tables, feed, reading.variables?.name ?? '', setPercent),
    onSuccess() {
      toast.success(t('imported'));
      reading.reset();
      return onImported();
    },
    onError: () => toast.error(t('importFailed')),
  });
  const feed = typeof reading.data === 'object' ? reading.data : undefined;
  const problem =
    typeof reading.data === 'string' ? t(`file.${reading.data}`) : reading.isError && t('file.unreadable');

  return (
    <Panel heading="h3" title={t('importTitle')}>
      <Labelled id={id} label={t('choose')} hint={t(reading.isPending ? 'reading' : 'hint')} error={problem}>
        <input
          type="file"
          accept=".xml,.rss,.atom,.txt,.tsv,.csv"
          disabled={sending.isPending}
          className="file:border-line-strong file:text-ink w-full text-transparent file:min-h-11 file:cursor-pointer file:rounded-full file:border file:px-5 file:font-semibold"
          {...describedBy(id, problem)}
          onChange={({ target }) => {
            if (target.files?.[0]) reading.mutate(target.files[0]);
            // Lets the same file be chosen again once it has been mended.
            target.value = '';
          }}
        />
      </Labelled>
      {feed && <FeedPreview feed={feed} fileName={reading.variables?.name ?? ''} />}
      {feed && feed.products.length > 0 && (
        <Button className="mt-4" disabled={sending.isPending} onClick={() => sending.mutate(feed)}>
          {t('import', { domain: feed.domain })}
        </Button>
      )}
      {sending.isPending && <ProgressBar label={t('importTitle')} percent={percent} className="mt-4" />}
    </Panel>
  );
}
