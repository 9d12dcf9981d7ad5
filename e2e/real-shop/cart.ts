import type { Page } from '@playwright/test';
import type { EverShop } from './evershop.ts';
import { PRODUCTS } from './stock.ts';

/** A cart as the shop's database has it. The total is in öre. */
export interface CartRecord {
  coupon: string | null;
  total: number;
  items: number;
  orders: number;
}

export interface Cart {
  /** Through the shop's API, not its page. False if the shop refuses the code. */
  apply(code: string): Promise<boolean>;
  read(): Promise<CartRecord>;
}

function post(page: Page, path: string, body: object): Promise<{ ok: boolean; data?: { cartId?: string } }> {
  return page.evaluate(
    async (request) => {
      const headers = { 'content-type': 'application/json' };
      const reply = await fetch(request.path, { method: 'POST', headers, body: JSON.stringify(request.body) });
      return { ...((await reply.json()) as object), ok: reply.ok };
    },
    { path, body },
  );
}

/** Makes the page's visitor a new shopper with one of each product. */
export async function fillCart(page: Page, { url, sql }: EverShop): Promise<Cart> {
  await page.context().clearCookies();
  await page.goto(url);
  let id = '';
  for (const { sku } of PRODUCTS) {
    const reply = await post(page, '/api/cart/mine/items', { sku, qty: 1 });
    if (!reply.data?.cartId) throw new Error(`EverShop did not add ${sku}: ${JSON.stringify(reply)}`);
    id = reply.data.cartId;
  }
  return {
    apply: async (coupon) => (await post(page, `/api/carts/${id}/coupons`, { coupon })).ok,
    async read() {
      const [cart] = await sql<CartRecord[]>`
        select nullif(coupon, '') as coupon, round(grand_total * 100)::integer as total, total_qty as items,
          (select count(*)::integer from "order") as orders
        from cart where uuid = ${id}`;
      if (!cart) throw new Error('The cart is gone.');
      return { ...cart };
    },
  };
}
