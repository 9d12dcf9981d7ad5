// The part of Shopify's cart API that concerns codes.
import type { Cart } from './cart.ts';

export function shopifyCart(cart: Cart, asked: string[] = cart.applied): object {
  const goods = cart.total - cart.shipping;
  return {
    currency: 'SEK',
    item_count: cart.items.length,
    original_total_price: cart.subtotal,
    total_price: goods,
    items: cart.items.map(({ name }) => ({ key: name, quantity: 1, line_level_discount_allocations: [] })),
    discount_codes: asked.map((code) => ({ code, applicable: cart.applied.includes(code) })),
    cart_level_discount_applications: cart.applied
      .filter((code) => cart.discount(code) > 0)
      .map((code) => ({ type: 'discount_code', title: code, total_allocated_amount: cart.discount(code) })),
  };
}

/** The posted list replaces the cart's codes. */
export function updateShopifyCart(cart: Cart, body: string): object {
  const asked = (JSON.parse(body) as { discount: string }).discount.split(',').filter(Boolean);
  cart.applied = [];
  for (const code of asked) cart.apply(code);
  return shopifyCart(cart, asked);
}
