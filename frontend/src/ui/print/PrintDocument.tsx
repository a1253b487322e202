// A printed document with the school's logo and a dated heading. Several in a row each start a new page.
import { Box, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { formatDay, today } from '@/lib/dates';
import { t } from '@/lib/words';
import { SchoolLogo } from '../SchoolLogo';
import type { PaperLanguage } from './paperLanguage';

interface PrintDocumentProps {
  title: string;
  subtitle?: ReactNode;
  /** Ends every page, so that a loose one says whose it is. */
  footer?: string;
  /** For a paper that is not in the page's language. */
  language?: PaperLanguage;
  children: ReactNode;
}

const PAGING = { '& + &': { breakBefore: 'page' }, '& h2, & h3': { breakAfter: 'avoid' } };
const FOOTER = {
  mt: 3,
  pt: 0.5,
  borderTop: '0.5pt solid',
  typography: 'caption',
  textAlign: 'right',
};

export function PrintDocument({ title, subtitle, footer, language, children }: PrintDocumentProps) {
  const words = language ?? { t, formatDay };
  return (
    <Box component="article" lang={language?.tag} dir={language?.direction} sx={PAGING}>
      <Box component="header" sx={{ display: 'flex', alignItems: 'baseline', gap: 2, mb: 2 }}>
        <SchoolLogo isOnPaper height={44} sx={{ alignSelf: 'flex-start' }} />
        <Box sx={{ flex: 1 }}>
          <Typography variant="h2" component="h1">
            {title}
          </Typography>
          {subtitle && (
            <Typography variant="body2" component="div">
              {subtitle}
            </Typography>
          )}
        </Box>
        <Typography variant="caption">
          {words.t('Printed {day}', { day: words.formatDay(today()) })}
        </Typography>
      </Box>
      {footer ? <WithFooter footer={footer}>{children}</WithFooter> : children}
    </Box>
  );
}

/** Laid out as a table, because a browser repeats a table's foot on each page. */
function WithFooter({ footer, children }: { footer: string; children: ReactNode }) {
  return (
    <Box sx={{ display: 'table', tableLayout: 'fixed', width: '100%' }}>
      <Box sx={{ display: 'table-row-group' }}>{children}</Box>
      <Box component="footer" sx={{ display: 'table-footer-group', breakInside: 'avoid' }}>
        <Box sx={FOOTER}>{footer}</Box>
      </Box>
    </Box>
  );
}
