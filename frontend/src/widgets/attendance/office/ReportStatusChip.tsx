// Whether the office has answered a family's report of an absence.
import type { Schemas } from '@/domain/records/records';
import { StatusChip } from '@/ui/StatusChip';

const CHIPS = {
  waiting: { label: 'Waiting', tone: 'warning' },
  accepted: { label: 'Accepted', tone: 'success' },
  declined: { label: 'Declined', tone: 'neutral' },
} as const;

export function ReportStatusChip({ status }: { status: Schemas['AbsenceReportStatus'] }) {
  return <StatusChip {...CHIPS[status]} />;
}
