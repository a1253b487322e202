// Page-wide styles: text size, figures, the focus ring and reduced motion.
import type { Theme } from '@mui/material/styles';
import type { Appearance } from './appearance';

const ROOT_SIZES = { small: '87.5%', medium: '100%', large: '112.5%' };

export function baseline({ palette }: Theme, fontSize: Appearance['fontSize']) {
  const ring = { outline: `2px solid ${palette.primary.main}`, outlineOffset: 2 };
  return {
    html: { fontSize: ROOT_SIZES[fontSize] },
    // Only where figures line up: in running text this also widens every hyphen.
    'td, td *, [role="group"] .MuiTypography-h1, input[type="number"]': {
      fontVariantNumeric: 'tabular-nums',
    },
    ':focus-visible, body .MuiButtonBase-root.Mui-focusVisible': ring,
    // These sit in containers that would clip a ring drawn outside them.
    'body .Mui-focusVisible:is(.MuiTab-root, .MuiMenuItem-root, .MuiListItemButton-root, .MuiCardActionArea-root)':
      { outlineOffset: -2 },
    '[tabindex="-1"]:focus-visible': { outline: 'none' },
    '@media (prefers-reduced-motion: reduce)': {
      '*, *::before, *::after': {
        transitionDuration: '0s !important',
        scrollBehavior: 'auto !important',
      },
      // A progress indicator that stood still would look like a hang.
      ':not([role="progressbar"], [role="progressbar"] *)': {
        animationDuration: '0.01ms !important',
        animationIterationCount: '1 !important',
      },
    },
  };
}
