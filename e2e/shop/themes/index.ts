import type { Switches } from '../switches.ts';
import { generated } from './generated.ts';
import { own } from './own.ts';
import * as platforms from './platforms.ts';
import type { Theme } from './theme.ts';
import { woocommerceBlocks, woocommerceCart, woocommerceCheckout } from './woocommerce.ts';

const { shopifyCart, shopifyCheckout, ...others } = platforms;

export const THEMES: Record<Switches['theme'], Theme> = {
  own,
  generated,
  'woocommerce-cart': woocommerceCart,
  'woocommerce-checkout': woocommerceCheckout,
  'woocommerce-blocks': woocommerceBlocks,
  'shopify-cart': shopifyCart,
  'shopify-checkout': shopifyCheckout,
  ...others,
};
