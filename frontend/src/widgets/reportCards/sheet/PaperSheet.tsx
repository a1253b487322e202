// Holds cards or a transcript on paper. All of them share this one style sheet, and are plain
// elements, so that the office can print thousands.
import { styled } from '@mui/material/styles';
import type { ReactNode } from 'react';
import { PAPER_COLORS, SHEET_STYLES } from './sheetStyles';

export const PaperSheet = styled('div')(`
  ${PAPER_COLORS}
  --row-gap: 0.16em;
  --section-gap: 0.9em;
  font-size: 9pt;
  line-height: 1.24;
  text-rendering: geometricPrecision;
  ${SHEET_STYLES}

  article { display: table; table-layout: fixed; width: 100%; }
  article + article { break-before: page; }
  .pages { display: table-row-group; }
  footer { display: table-footer-group; break-inside: avoid; }
  footer > div { display: flex; justify-content: space-between; gap: 2em; padding-top: 1.2em; }
  footer p + p { flex: none; }
  h3, h4, thead, .strand, .opening, h3 + .key { break-after: avoid; }
  .notes, .ending { break-before: avoid; }
  header, tr, .whole { break-inside: avoid; }
  tr.comments { break-inside: auto; }
  .standards, .year, .unfinished { --row-gap: 0.13em; }
  .unseen { display: none; }
`);

interface PaperDocumentProps {
  /** It ends every page, so that a loose one says whose it is. */
  whose: string;
  dated: string;
  children: ReactNode;
}

/** Starts a new page. It is laid out as a table, because a browser repeats a table's foot. */
export function PaperDocument({ whose, dated, children }: PaperDocumentProps) {
  return (
    <article>
      <div className="pages">{children}</div>
      <footer>
        <div className="small">
          <p>{whose}</p>
          <p>{dated}</p>
        </div>
      </footer>
    </article>
  );
}
