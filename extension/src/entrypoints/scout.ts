import { defineUnlistedScript } from 'wxt/utils/define-unlisted-script';
import { scout } from '../scout/scout.ts';

// The manifest declares this script itself, which spares every page WXT's content script wrapper.
export default defineUnlistedScript(scout);
