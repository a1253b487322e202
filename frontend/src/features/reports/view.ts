// What the page tells each report, and the ways in which a report's list can be narrowed.
import type { Coverage } from './reportsApi';

export interface View {
  coverage: Coverage;
  /** Left out when the report is on the whole year. */
  termName?: string;
  /** The chosen teacher and class in words, for paper. */
  coverageNames: string[];
  /** The place in the page's head where the report puts its Export buttons. */
  exportSlot: Element | null;
  search: string;
  onSearch: (search: string) => void;
  /** The value of one of the report's subsets. */
  show: string;
  onShow: (show: string) => void;
  page: number;
  onPage: (page: number) => void;
}

export interface Subset<Row> {
  value: string;
  label: string;
  has: (row: Row) => boolean;
}
