export { forgetExpiredCodes, noteAdvertisedCodes, type AdvertisedCode } from './advertised-codes.ts';
export { clearLocalData } from './clear.ts';
export { LIMITS } from './limits.ts';
export { localCodes } from './local-codes.ts';
export { isPaused, pausedSites, setPaused } from './paused.ts';
export { addPrivateCode, removePrivateCode, type AddOutcome } from './private-codes.ts';
export { readSavings, recordSaving, type FoundSaving, type Saving, type Savings } from './savings.ts';
export {
  DEFAULT_SETTINGS,
  LANGUAGES,
  readSettings,
  THEMES,
  updateSettings,
  watchSettings,
  type Language,
  type Settings,
  type Theme,
} from './settings.ts';
