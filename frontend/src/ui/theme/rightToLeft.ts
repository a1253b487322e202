// Mirrors MUI's styles and every `sx`. It is loaded only for Arabic.
import rtlPlugin from '@mui/stylis-plugin-rtl';
import { prefixer } from 'stylis';
import { createStyleCache, STYLE_CACHES } from './styleCaches';

STYLE_CACHES.rtl = createStyleCache('rtl', [prefixer, rtlPlugin]);
