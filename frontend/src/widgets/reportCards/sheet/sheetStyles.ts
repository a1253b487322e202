// The look that a card and a transcript share on screen and on paper. Sizes are in em, and colors
// come from the sheet around them.
//
// These are not CSS modules, because those all load with the dashboard.
import { WIDTHS } from '../card/layout';

export const TABLE_STYLES = `
  table { width: 100%; border-collapse: collapse; table-layout: fixed; }
  th, td { padding: var(--row-gap) 0.3em; text-align: center; vertical-align: baseline; font-weight: 400; }
  th:first-of-type, .text { text-align: left; padding-left: 0; }
  thead th {
    border-bottom: 1px solid var(--ink);
    font-size: 0.86em;
    font-weight: 650;
    vertical-align: bottom;
  }
  .ruled > tr { border-bottom: 1px solid var(--rule); }
  tfoot :is(th, td) { font-weight: 650; }
  .small { color: var(--faint); font-size: 0.86em; font-weight: 400; }
  .under { display: block; }
  .unseen {
    position: absolute;
    width: 1px;
    height: 1px;
    overflow: hidden;
    clip-path: inset(50%);
    white-space: nowrap;
  }
`;

const HEAD_STYLES = `
  .letterhead {
    display: flex;
    align-items: center;
    gap: 0.8em 1.3em;
    padding-bottom: 0.9em;
    border-bottom: 2.5px solid var(--accent);
  }
  .school { flex: 1 1 0; min-width: 0; }
  .schoolName { font-size: 1.7em; font-weight: 700; line-height: 1.15; letter-spacing: -0.01em; }
  .address { margin-top: 0.25em; white-space: pre-line; }
  .title { max-width: 36%; text-align: right; }
  .title.alone { max-width: none; text-align: left; }
  .title h2 { font-size: 1.15em; font-weight: 700; letter-spacing: 0.12em; text-transform: uppercase; }
  .facts {
    display: flex;
    flex-wrap: wrap;
    align-items: last baseline;
    gap: 0.5em 2.2em;
    margin-top: 0.8em;
  }
  .facts dt { color: var(--faint); font-size: 0.8em; }
  .facts dd { font-weight: 550; }
  .facts .student { flex: 1 1 12em; }
  .student dd { font-size: 1.45em; font-weight: 700; line-height: 1.2; }
  .notice { margin-top: 0.8em; padding: 0.35em 0.7em; border: 1px solid var(--rule); }
  .warning { border: 2px solid var(--alert); font-weight: 700; text-align: center; }
`;

const GRADE_STYLES = `
  .classes > tbody { border-bottom: 1px solid var(--rule); }
  .className { font-weight: 650; }
  .letter { font-weight: 700; }
  .fails { color: var(--failing); }
  .mark { font-size: 0.86em; font-weight: 650; }
  .classes td, .standards td { padding-inline: 0.1em; }
  .final .letter { font-size: 1.15em; line-height: 1; }
  .comments td { padding-top: 0; padding-bottom: calc(var(--row-gap) + 0.1em); }
  .comment { font-size: 0.95em; white-space: pre-wrap; text-align: left; }
  .comments .comment, .classBlock .comment { padding-left: 0.7em; border-left: 2px solid var(--rule); }
  .comment + .comment { padding-top: 0.2em; }
  .termColumn { width: ${WIDTHS.term}em; }
  .finalColumn { width: ${WIDTHS.final}em; }
  .levelColumn { width: 5.4em; }
  .creditsColumn { width: ${WIDTHS.credits}em; }
  .crowded :is(.termColumn, .finalColumn, .levelColumn) { width: ${WIDTHS.crowdedTerm}em; }
  .rating { font-size: 0.8em; line-height: 1.15; }
  .crowded .rating { font-size: 0.72em; }
  .crowded .percent { display: block; font-size: 0.76em; }
  .crowded .upright {
    display: inline-block;
    max-height: 9em;
    line-height: 1.05;
    text-align: left;
    writing-mode: vertical-rl;
    transform: rotate(180deg);
  }
  abbr { text-decoration: none; }
  .notes { margin-top: 0.4em; }

  .key + .standards, .standards + .standards { margin-top: 0.8em; }
  .standards h4 { font-size: 1.25em; }
  .standards .strand th { padding-top: 0.55em; font-weight: 650; }
  .standards .level { font-weight: 650; }
  .code { margin-inline-end: 0.3em; }

  .classBlock { padding: 0.7em 0; border-top: 1px solid var(--rule); }
  .classBlock .comment { margin-top: 0.6em; }
  .terms { display: grid; grid-template-columns: repeat(auto-fill, minmax(6.9em, 1fr)); gap: 0.35em; margin-top: 0.5em; }
  .terms > div { padding: 0.3em 0.45em; border-radius: 6px; background: var(--shade); }
  .levels > div { padding: 0.4em 0; border-top: 1px solid var(--rule); }
  .levels dd { display: flex; flex-wrap: wrap; gap: 0 1em; }
  h5 { margin: 0.8em 0 0.3em; }
`;

const END_STYLES = `
  .pair { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(100%, 24em), 1fr)); gap: 0 2.4em; }
  .pair > :empty { display: none; }
  .attendance { table-layout: auto; }
  .attendance :is(td, thead th) { white-space: nowrap; }
  .figures { display: flex; flex-wrap: wrap; gap: 0.5em; margin-top: 0.5em; }
  .figures > div { flex: 1 1 auto; min-width: 6em; max-width: 16em; padding: 0.5em 0.7em; border: 1px solid var(--rule); border-radius: 6px; }
  .figure { font-size: 1.7em; font-weight: 700; line-height: 1.2; }
  .key { font-size: 0.86em; }
  .key > div + div { margin-top: 0.15em; }
  .key :is(dt, dd) { display: inline; }
  .key dt { margin-right: 0.6em; color: var(--faint); }
  .entry { display: inline-block; margin-right: 0.8em; }
  .signature { display: flex; gap: 2.4em; padding-top: 2.4em; }
  .signature > p { flex: 1; padding-top: 0.2em; border-top: 1px solid var(--ink); }
  .signature > p:first-of-type { flex: 2.5; }

  .years { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(100%, 24em), 1fr)); gap: 0 2.4em; }
  .year h3 { margin: 0; font-size: 1.05em; letter-spacing: 0; text-transform: none; }
  .sums { margin-top: 0.3em; font-size: 0.92em; }
  .sums > div { display: flex; flex-wrap: wrap; justify-content: space-between; gap: 0 1em; }
  .sums dt { font-weight: 650; }
  .year .creditsColumn { width: 4em; }
  .unfinished th:first-of-type { width: 34%; }
  .courseNote { display: inline-block; }
`;

export const SHEET_STYLES = `
  color: var(--ink);
  overflow-wrap: anywhere;
  h2, h3, h4, h5, p, dl, dd { margin: 0; }
  h3, h4, h5 { font-size: 1em; font-weight: 650; }
  h3 { margin-bottom: 0.2em; color: var(--accent); font-size: 0.86em; font-weight: 700; letter-spacing: 0.09em; text-transform: uppercase; }
  section { min-width: 0; margin-top: var(--section-gap); }
  ${TABLE_STYLES}
  ${HEAD_STYLES}
  ${GRADE_STYLES}
  ${END_STYLES}
  /* Spacing would break the joins between Arabic letters. */
  && :is(h2, h3):lang(ar) { letter-spacing: 0; }
`;

export const SCREEN_COLORS = `
  --ink: var(--text);
  --faint: var(--text-secondary);
  --rule: var(--divider);
  --shade: var(--hover);
  --accent: var(--primary);
  --alert: var(--warning);
  --failing: var(--error);
  --row-gap: 0.45em;
`;

export const PAPER_COLORS = `
  --ink: #000;
  --faint: #444;
  --rule: #bbb;
  --accent: #000;
  --alert: #000;
  --failing: #000;
`;
