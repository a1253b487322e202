// The frame in which the grid scrolls, while the names, the standards and the distributions stay put.
// It is not a CSS module, because those are all in the first load.
import { styled } from '@mui/material/styles';

export const GridFrame = styled('div')`
  --name-width: 13rem;
  --level-width: 7rem;

  width: fit-content;
  max-width: 100%;
  max-height: max(22rem, 100dvh - 17rem);
  margin-bottom: 4px;
  overflow: auto;
  contain: content;
  scroll-padding: 5.5rem 0 3.5rem var(--name-width);
  border: 1px solid var(--divider);
  border-radius: 8px;
  background: var(--paper);

  & table {
    table-layout: fixed;
    border-spacing: 0;
    font: var(--font-body2);
    font-variant-numeric: tabular-nums;
  }

  & :is(th, td) {
    padding: 2px 6px;
    border-right: 1px solid var(--divider);
    border-bottom: 1px solid var(--divider);
    line-height: 1.15;
    text-align: center;
  }

  & small {
    display: block;
    overflow: hidden;
    color: var(--text-secondary);
    font-size: 0.6875rem;
    font-weight: 400;
    line-height: 1.25;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  & [data-column] {
    cursor: pointer;

    &:hover {
      box-shadow: inset 0 0 0 1px var(--text-secondary);
    }

    &:focus {
      outline: 2px solid var(--primary);
      outline-offset: -2px;
    }
  }

  /* The browser then keeps each row's painting, and paints only the rows that change. */
  & tbody tr {
    isolation: isolate;
  }

  & tbody td {
    height: 2.25rem;
    border-color: var(--paper);
    background-color: color-mix(in srgb, var(--tone) 14%, var(--paper));
    font-weight: 600;

    & small {
      color: var(--text);
    }
  }

  & tbody .blank {
    border-color: var(--divider);
    background-color: var(--paper);
    color: var(--text-secondary);
    font-weight: 400;
  }

  & :is(thead, tfoot) {
    position: sticky;
    z-index: 2;

    & :is(th, td) {
      padding-block: 4px;
      background-color: var(--page);
      font-size: 0.75rem;
    }
  }

  & thead {
    top: 0;

    & [data-column] {
      vertical-align: top;
    }
  }

  & tfoot {
    bottom: 0;

    & :is(th, td) {
      padding-inline: 2px;
      border-top: 1px solid var(--divider);
      border-bottom: 0;
    }
  }

  & tr > .name.name {
    position: sticky;
    left: 0;
    z-index: 1;
    padding-left: 12px;
    font-weight: 550;
    text-align: left;
    overflow-wrap: anywhere;
  }

  & tbody .name {
    background-color: var(--paper);
  }

  .names {
    width: var(--name-width);
  }

  /* A strand's name stays in view while any of its standards is. */
  .strands > th:not(.name) {
    font-weight: 600;
    text-align: left;

    & > span {
      position: sticky;
      left: calc(var(--name-width) + 6px);
      display: block;
      width: fit-content;
      max-width: 100%;
      overflow: hidden;
      text-overflow: ellipsis;
      white-space: nowrap;
    }
  }

  .wording {
    display: -webkit-box;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 3;
    overflow: hidden;
    font-weight: 400;
    line-height: 1.25;
    overflow-wrap: anywhere;

    & strong {
      display: block;
    }
  }
`;
