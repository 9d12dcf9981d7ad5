import { fetchRecommendations, type Recommendations } from '@sparven/shared/client/price-watch';
import { useMutation, useQuery, useQueryClient } from '@tanstack/react-query';
import { Sparkles } from 'lucide-react';
import type { ReactNode } from 'react';
import { toast } from 'sonner';
import { Badge } from '../../../components/badge.tsx';
import { Button, ButtonLink } from '../../../components/button.tsx';
import { Panel } from '../../../components/panel.tsx';
import { WhenLoaded } from '../../../components/when-loaded.tsx';
import { callFunction } from '../../../lib/functions.ts';
import { useLanguage } from '../../../lib/language.ts';
import { useExplanation } from '../use-explanation.ts';
import { useWishlistKey } from '../use-wishlist-key.ts';
import { AdviceRow } from './advice-row.tsx';
import { useAdviceTexts } from './texts.ts';

const load = (useModel: boolean): Promise<Recommendations> =>
  fetchRecommendations(callFunction, { language: useLanguage.getState().language, useModel });

function AskModel({
  provider,
  onRanked,
}: {
  provider: string;
  onRanked: (ranked: Recommendations) => void;
}): ReactNode {
  const t = useAdviceTexts();
  const explain = useExplanation();
  const { mutate, isPending } = useMutation({
    mutationFn: () => load(true),
    onSuccess: (ranked) => (ranked.byModel ? onRanked(ranked) : toast(t('model.failed'))),
    onError: (error) => toast.error(explain(error)),
  });
  return (
    <div className="bg-sunken mt-4 rounded-xl p-4">
      <Button variant="outline" size="sm" disabled={isPending} onClick={() => mutate()}>
        <Sparkles />
        {t(isPending ? 'model.asking' : 'model.ask')}
      </Button>
      <p className="text-muted mt-2 text-sm">{t('model.disclosure', { provider })}</p>
    </div>
  );
}

export function AdvicePanel(): ReactNode {
  const t = useAdviceTexts();
  const queries = useQueryClient();
  const queryKey = [...useWishlistKey().key, 'advice'];
  const query = useQuery({ queryKey, queryFn: () => load(false) });
  const { byModel, modelProvider: provider } = query.data ?? {};
  return (
    <Panel
      title={t('title')}
      lead={byModel && provider ? t('model.note', { provider }) : t('lead')}
      aside={byModel && <Badge tone="brand">{t('model.label')}</Badge>}
    >
      <WhenLoaded query={query} failed={t('failed')} className="h-40">
        {({ recommendations }) =>
          recommendations.length === 0 ? (
            <p>{t('empty')}</p>
          ) : (
            <>
              <ul className="divide-line divide-y">
                {recommendations.map((advice) => (
                  <AdviceRow key={advice.id} advice={advice} />
                ))}
              </ul>
              {provider && !byModel && (
                <AskModel provider={provider} onRanked={(ranked) => queries.setQueryData(queryKey, ranked)} />
              )}
            </>
          )
        }
      </WhenLoaded>
    </Panel>
  );
}

export function AdviceTeaser(): ReactNode {
  const t = useAdviceTexts();
  return (
    <Panel title={t('teaser.title')} lead={t('teaser.text')}>
      <ButtonLink to="/cart" variant="outline" size="sm">
        {t('teaser.upgrade')}
      </ButtonLink>
    </Panel>
  );
}
