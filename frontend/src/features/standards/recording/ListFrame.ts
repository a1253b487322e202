// The look of the list on which levels are recorded. On a phone the buttons go under the name.
// It is not a CSS module, because those are all in the first load.
import { styled } from '@mui/material/styles';

export const ListFrame = styled('div')`
  .keys,
  .legend {
    margin: 0 16px 8px;
    color: var(--text-secondary);
    font: var(--font-caption);
  }

  .head,
  .row {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: center;
    gap: 4px 12px;
    padding: 6px 16px;
    border-top: 1px solid var(--divider);
  }

  /* It stays under the app's top bar, so that the two columns are always named. */
  .head {
    position: sticky;
    top: 60px;
    display: none;
    background-color: var(--page);
    font: var(--font-caption);
    font-weight: 600;
  }

  .row {
    scroll-margin-block: 7rem 9rem;
    font: var(--font-body2);

    &:focus {
      outline: 2px solid var(--primary);
      outline-offset: -2px;
    }
  }

  .name {
    font-weight: 550;
    overflow-wrap: anywhere;
  }

  .levels {
    display: flex;
    grid-area: 2 / 1 / auto / -1;
    gap: 4px;

    & button {
      display: flex;
      flex: 1 1 0;
      align-items: center;
      justify-content: center;
      gap: 6px;
      min-width: 0;
      height: 44px;
      padding: 0 6px;
      border: 1px solid var(--divider);
      border-radius: 6px;
      background: none;
      color: var(--text);
      font: inherit;
      cursor: pointer;
      touch-action: manipulation;

      &:disabled {
        color: var(--text-disabled);
        cursor: default;
      }

      &[aria-pressed='true'] {
        border-color: var(--primary);
        background-color: var(--primary);
        color: var(--on-primary);
      }

      & span {
        display: none;
        overflow: hidden;
        font-size: 0.75rem;
        text-overflow: ellipsis;
        white-space: nowrap;
      }
    }

    & .clear {
      flex: 0 0 2.25rem;
      border: 0;
      color: var(--text-secondary);

      & svg {
        font-size: 1.125rem;
      }

      &:disabled {
        visibility: hidden;
      }
    }
  }

  .mastery {
    display: flex;
    align-items: center;
    gap: 6px;
    min-width: 0;
    max-width: 13rem;
    padding: 0;
    border: 0;
    background: none;
    color: var(--text-secondary);
    font: var(--font-caption);
    cursor: pointer;
  }

  .foot {
    position: sticky;
    bottom: var(--mobile-bar-space);
    display: flex;
    align-items: center;
    gap: 8px;
    padding: 8px 16px;
    border-top: 1px solid var(--divider);
    background-color: var(--paper);
    font: var(--font-body2);

    & [role='status'] {
      margin-right: auto;
    }
  }

  @media (width >= 1024px) {
    .foot {
      bottom: 0;
    }
  }

  @media (pointer: coarse), (width < 600px) {
    .keys {
      display: none;
    }
  }

  @media (width >= 900px) {
    .legend,
    .mastery > span:first-of-type {
      display: none;
    }

    .head,
    .row {
      display: grid;
      grid-template-columns: minmax(0, 1fr) 33rem 9rem;
      padding-block: 4px;
    }

    .levels {
      grid-area: auto;

      & button span {
        display: block;
      }

      @media (pointer: fine) {
        & button {
          height: 2rem;
        }
      }
    }
  }
`;
