// The form in which a guardian reports an absence to the office.
import { useState } from 'react';
import { shownName } from '@/domain/classes/shownName';
import { daysOfReport } from '@/domain/families/attendanceWords';
import { newId } from '@/lib/ids';
import { msg, t } from '@/lib/words';
import { useToday } from '@/sync/hooks';
import type { Failure } from '@/sync/serverApi';
import { useNotify } from '@/ui/feedback/useNotify';
import { FormDialog } from '@/ui/forms/FormDialog';
import type { Child } from '../familyApi';
import { AbsenceFields, type Refusal } from './AbsenceFields';
import { useReportAbsenceMutation } from './absencesApi';
import { ABSENCE_SCHEMA, toReport, type AbsenceValues } from './absenceValues';

const FIRST_TRY_ARRIVED = msg(
  'Your first try did reach the office, without these changes. Send again to add them as a second report.',
);

interface AbsenceDialogProps {
  child: Child;
  /** Without it, today. */
  day: string | undefined;
  onClose: () => void;
}

export default function AbsenceDialog({ child, day, onClose }: AbsenceDialogProps) {
  const today = useToday();
  const notify = useNotify();
  const [send] = useReportAbsenceMutation();
  // Every try has the same id, so a retry after a lost answer makes no second report.
  const [id, setId] = useState(newId);
  const [refusal, setRefusal] = useState<Refusal>();

  async function submit(values: AbsenceValues) {
    const report = toReport(values);
    let outcome;
    try {
      outcome = await send({ id, studentId: child.id, ...report }).unwrap();
    } catch (error) {
      const refused = refusalIn(error as Failure, values);
      if (!refused) throw error;
      setRefusal(refused);
      return false;
    }
    if (outcome === 'idTaken') {
      setId(newId());
      throw new Error(t(FIRST_TRY_ARRIVED));
    }
    notify(t('The office has your report for {days}', { days: daysOfReport(report) }));
    return true;
  }

  return (
    <FormDialog
      title={t('Report an absence for {name}', { name: shownName(child) })}
      draftKey={`absence:new:${child.id}:${day ?? ''}`}
      maxWidth="xs"
      schema={ABSENCE_SCHEMA}
      defaultValues={{
        kind: '',
        firstDay: day ?? today,
        lastDay: '',
        isPartOfDay: false,
        arrivedAt: '',
        leftAt: '',
        note: '',
      }}
      submitLabel={t('Send to the office')}
      onSubmit={submit}
      onClose={onClose}
    >
      <AbsenceFields reports={child.attendance.reports} refusal={refusal} />
    </FormDialog>
  );
}

function refusalIn({ fields }: Failure, values: AbsenceValues): Refusal | undefined {
  if (fields.firstDay) return { name: 'firstDay', message: fields.firstDay };
  if (!fields.lastDay) return undefined;
  // A report of one day has that day as its last.
  return {
    name: values.lastDay && !values.isPartOfDay ? 'lastDay' : 'firstDay',
    message: fields.lastDay,
  };
}
