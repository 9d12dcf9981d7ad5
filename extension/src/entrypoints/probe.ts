import { defineUnlistedScript } from 'wxt/utils/define-unlisted-script';
import { installProbe } from '../checkout/probe.ts';

export default defineUnlistedScript({ globalName: false, main: installProbe });
