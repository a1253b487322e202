// Links from one tab of the page to another, in the same term.
import type { ReportTerm } from './api';

export function tabAddress(tab: 'close' | 'issue' | 'issued', term: ReportTerm, show?: string) {
  const search = new URLSearchParams({ tab, term: term.id, ...(show && { show }) });
  return `/admin/report-cards?${search.toString()}`;
}
