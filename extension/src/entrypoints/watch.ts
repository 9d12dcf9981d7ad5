import { defineUnlistedScript } from 'wxt/utils/define-unlisted-script';
import { watchShop } from '../scout/watch.ts';

export default defineUnlistedScript(watchShop);
