import type { Sql } from 'postgres';

export const PRODUCTS = [
  { sku: 'JACKET', name: 'Shell jacket', price: 1299 },
  { sku: 'FLASK', name: 'Steel flask', price: 349.5 },
];

interface Coupon {
  code: string;
  percent?: number;
  kronor?: number;
  minimumOrder?: number;
  endDate?: string;
  disabled?: boolean;
}

const PUBLIC_COUPONS: Coupon[] = [
  { code: 'WELCOME10', percent: 10 },
  { code: 'SUMMER40', percent: 40, endDate: '2020-08-31' },
  { code: 'TAKE100', kronor: 100 },
  { code: 'AUTUMN20', percent: 20 },
  { code: 'BIGCART30', percent: 30, minimumOrder: 5000 },
  { code: 'TAKE250', kronor: 250 },
  { code: 'PAUSED35', percent: 35, disabled: true },
  { code: 'FRIEND5', percent: 5 },
];

/** Shoppers' own codes, which the catalogue does not have: one worse than its best and one better. */
export const OWN_CODES = { worse: 'MINE15', better: 'MINE45' };

const OWN_COUPONS: Coupon[] = [
  { code: OWN_CODES.worse, percent: 15 },
  { code: OWN_CODES.better, percent: 45 },
];

/** What Sparven is told: the bare codes, and one that the shop never had. */
export const LISTED_CODES = ['UNKNOWN50', ...PUBLIC_COUPONS.map(({ code }) => code)];

async function addProduct(sql: Sql, { sku, name, price }: (typeof PRODUCTS)[number]): Promise<void> {
  await sql`
    with added as (
      insert into product (sku, price, weight, status) values (${sku}, ${price}, 1, true) returning product_id
    ), described as (
      insert into product_description (product_description_product_id, name, url_key)
      select product_id, ${name}, ${sku.toLowerCase()} from added
    )
    insert into product_inventory (product_inventory_product_id, qty, manage_stock, stock_availability)
    select product_id, 1000, true, true from added`;
}

async function addCoupon(sql: Sql, { code, percent, kronor, minimumOrder, endDate, disabled }: Coupon): Promise<void> {
  await sql`insert into coupon ${sql({
    coupon: code,
    description: code,
    status: !disabled,
    discount_type: percent ? 'percentage_discount_to_entire_order' : 'fixed_discount_to_entire_order',
    discount_amount: percent ?? kronor ?? 0,
    condition: sql.json({ order_total: minimumOrder }),
    user_condition: sql.json({}),
    end_date: endDate ?? null,
  })}`;
}

export async function stockShop(sql: Sql): Promise<void> {
  for (const product of PRODUCTS) await addProduct(sql, product);
  for (const coupon of [...PUBLIC_COUPONS, ...OWN_COUPONS]) await addCoupon(sql, coupon);
}
