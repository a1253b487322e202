// The texts inside MUI's components. MUI's own locales are not used, since its Arabic has other digits.
import type { ThemeOptions } from '@mui/material/styles';
import type { Translator } from '@/lib/language/translator';

export function muiTexts({ t }: Translator): ThemeOptions['components'] {
  return {
    MuiAlert: { defaultProps: { closeText: t('Close') } },
    MuiAutocomplete: {
      defaultProps: {
        clearText: t('Clear'),
        closeText: t('Close'),
        loadingText: t('Loading'),
        noOptionsText: t('No options'),
        openText: t('Open the list'),
      },
    },
    MuiTablePagination: {
      defaultProps: {
        getItemAriaLabel: (type) => t(type === 'next' ? 'Go to next page' : 'Go to previous page'),
        labelDisplayedRows: ({ from, to, count }) =>
          t('{range} of {total}', { range: `${from}–${to}`, total: count }),
      },
    },
  };
}
