// Answers a family's report. It asks before an acceptance replaces the office's own marks.
import type { Schemas } from '@/domain/records/records';
import { useClient } from '@/sync/hooks';
import { useConfirm } from '@/ui/feedback/useConfirm';
import { useNotify } from '@/ui/feedback/useNotify';
import { isConflict, overwriteQuestion } from '@/widgets/attendance/office/useOfficeMarking';
import { attendanceApi } from '../api';

export type Received = Schemas['ReceivedReport'];

/** The function gives false if she chose to keep the marks, which leaves the report waiting. */
export function useAnswering({ report: { id }, student }: Received) {
  const [send] = attendanceApi.useAnswerReportMutation();
  const client = useClient();
  const confirm = useConfirm();
  const notify = useNotify();

  /** A colleague's answer is a conflict too, and replacing does not settle that one. */
  async function isStillWaiting() {
    const reports = await client.request('GET /api/admin/absence-reports');
    return reports.some(({ report }) => report.id === id && report.status === 'waiting');
  }

  return async (answer: Schemas['ReportAnswer']): Promise<boolean> => {
    try {
      await send({ id, ...answer }).unwrap();
    } catch (error) {
      if (!isConflict(error) || !(await isStillWaiting())) throw error;
      if (!(await confirm(overwriteQuestion(error, 'Replace')))) return false;
      await send({ id, ...answer, replace: true }).unwrap();
    }
    notify(`${answer.accept ? 'Accepted' : 'Declined'} the report for ${student.name}`);
    return true;
  };
}
