// What the sample school's report cards show.
import { DEFAULT_CARD_SETTINGS } from '@/domain/reportCards/settings';

export const schoolCards = { settings: DEFAULT_CARD_SETTINGS };
