import { defineUnlistedScript } from 'wxt/utils/define-unlisted-script';
import { startPanel } from '../panel/start-panel.tsx';

export default defineUnlistedScript({ main: () => startPanel() });
