import type { WishlistItem } from '@sparven/shared/client/wishlist';
import { toProductAddress } from '@sparven/shared/domain/product/address';
import { Bell, Trash2 } from 'lucide-react';
import { useEffect, useState, type ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { send } from '../messages/bus.ts';
import { IconButton } from '../ui/button.tsx';
import { Rows } from '../ui/code-row.tsx';
import { useFormat } from '../ui/use-format.ts';
import { SignInPrompt } from './account-card.tsx';
import { Empty, Screen } from './screen.tsx';
import { SiteLink } from './site-link.tsx';
import { load, usePopup } from './store.ts';
import { useAccountCall } from './use-account-call.tsx';

function Item({ item, isNews }: { item: WishlistItem; isNews: boolean }): ReactElement {
  const { t } = useTranslation('popup');
  const { money, ago } = useFormat();
  const { failure, call } = useAccountCall<unknown>();
  const { id, name, store, url, price, previousPrice, currency, inStock, checkedAt } = item;
  const isCut = previousPrice !== null && price < previousPrice;
  return (
    <li className="py-2 pr-1.5 pl-3">
      <div className="flex items-center gap-2">
        <div className="min-w-0 flex-1">
          <a
            href={(url && toProductAddress(url)) ?? undefined}
            target="_blank"
            rel="noreferrer"
            className="line-clamp-2 text-sm font-semibold wrap-anywhere hover:underline"
          >
            {name}
          </a>
          <p className="text-muted text-xs wrap-anywhere">
            {store} ·{' '}
            {inStock === false ? t('watch.soldOut') : t('watch.checked', { when: ago(Date.parse(checkedAt)) })}
          </p>
          {isNews && <p className="text-brand text-xs font-semibold">{t('watch.news')}</p>}
        </div>
        <div className="shrink-0 text-right">
          <p className={`text-sm font-bold ${isCut ? 'text-success' : ''}`}>{money({ minor: price, currency })}</p>
          {previousPrice !== null && (
            <p className="text-muted text-xs">
              {t('watch.was', { amount: money({ minor: previousPrice, currency }) })}
            </p>
          )}
        </div>
        <IconButton
          icon={Trash2}
          label={t('watch.remove', { name })}
          onClick={() => void call(() => send('unwatch-product', { id }))}
        />
      </div>
      {failure}
    </li>
  );
}

export function WatchSection(): ReactElement {
  const { t } = useTranslation('popup');
  const { items, unseen } = usePopup((state) => state.watchlist);
  const [news] = useState(unseen);
  useEffect(() => void (news.length > 0 && send('price-changes-seen', null).then(load)), [news]);
  return (
    <Screen title={t('watch.title')} footer={items.length > 0 && <SiteLink to="/watch">{t('watch.onSite')}</SiteLink>}>
      {items.length === 0 ? (
        <Empty icon={Bell} title={t('watch.noneTitle')} text={t('watch.noneText')} />
      ) : (
        <Rows label={t('watch.title')}>
          {items.map((item) => (
            <Item key={item.id} item={item} isNews={news.includes(item.id)} />
          ))}
        </Rows>
      )}
      <SignInPrompt reason={t('watch.signIn')} />
    </Screen>
  );
}
