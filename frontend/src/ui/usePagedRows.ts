// Shows a long list that the browser holds a page at a time. The page is kept in the URL.
import { usePage } from './useListFilters';

/** A whole class fits on one page. */
const PAGE_SIZE = 50;

/** Gives the rows of the present page, and the props of its `Pager`. */
export function usePagedRows<Row>(rows: readonly Row[], pageSize = PAGE_SIZE) {
  const [asked, setPage] = usePage();
  const lastPage = Math.max(0, Math.ceil(rows.length / pageSize) - 1);
  const page = Math.min(Number(asked), lastPage);

  return {
    shown: rows.slice(page * pageSize, (page + 1) * pageSize),
    pager: { paged: { page, pageSize, total: rows.length }, onChange: setPage },
  };
}
