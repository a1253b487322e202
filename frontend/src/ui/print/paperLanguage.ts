// The language of a printout that goes home, which need not be that of the screen.
import { formatDay } from '@/lib/dates';
import type { Translator } from '@/lib/language/translator';
import { inWords } from '@/lib/list';
import { t } from '@/lib/words';

export type PaperLanguage = Pick<Translator, 'tag' | 'direction' | 't' | 'formatDay' | 'inWords'>;

/** Staff screens are in English, so the page's own words are. It needs no download. */
export const STAFF_LANGUAGE: PaperLanguage = { tag: 'en', direction: 'ltr', t, formatDay, inWords };
