// Holds a card or a transcript on screen, in the user's theme.
import { styled } from '@mui/material/styles';
import { PAPER_COLORS, SCREEN_COLORS, SHEET_STYLES } from './sheetStyles';

export const ScreenSheet = styled('article')(`
  ${SCREEN_COLORS}
  --section-gap: 1.7em;
  position: relative;
  container-type: inline-size;
  width: 100%;
  max-width: 62rem;
  padding: clamp(16px, 3%, 32px);
  border: 1px solid var(--divider);
  border-radius: 12px;
  background: var(--paper);
  font: var(--font-body2);
  ${SHEET_STYLES}

  .attendance, details { max-width: 46em; }
  .dated { margin-top: 2em; }
  details { margin-top: 0.8em; }
  summary { width: fit-content; padding: 0.3em 0; color: var(--primary); font-weight: 550; cursor: pointer; }
  details h4 { margin-top: 1.3em; }

  /* A browser prints no backgrounds, so the dark theme's text would be pale on white. */
  @media print {
    ${PAPER_COLORS}
    --shade: #f3f3f3;
    --primary: var(--ink);
    --paper: #fff;
  }

  @container (width < 32em) {
    .letterhead { flex-wrap: wrap; }
    .school { flex-basis: 12em; }
    .schoolName { font-size: 1.35em; }
    .title { flex: 1 0 100%; max-width: none; text-align: start; }
    .figures > div { flex-basis: 8.5em; max-width: none; }
    .facts .student { flex-basis: 100%; }
    .attendance td .small { display: block; }
  }
`);
