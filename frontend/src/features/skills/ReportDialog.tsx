// Asks what a progress report should cover, then shows its summary.
import { use, useState } from 'react';
import { z } from 'zod';
import { daysByClass } from '@/domain/attendance/acrossClasses';
import { selectStudents, studentOptions } from '@/domain/classes/roster';
import { classesEverOf, standingsOfStudent } from '@/domain/gradebook/past';
import { progressReport, type ReportRequest } from '@/domain/skills/progressReport';
import { periodRange, REPORT_PERIODS } from '@/domain/skills/reportPeriod';
import { findProgress } from '@/domain/skills/skillProgress';
import { today } from '@/lib/dates';
import { useAllRecords } from '@/sync/hooks';
import { DateInput } from '@/ui/forms/DateInput';
import { draftStorageKey, dropDraft } from '@/ui/forms/drafts';
import { DraftScope } from '@/ui/forms/DraftScope';
import { FieldRow } from '@/ui/forms/FieldRow';
import { FormDialog } from '@/ui/forms/FormDialog';
import { day, optionalText } from '@/ui/forms/rules';
import { SelectInput } from '@/ui/forms/SelectInput';
import { TextInput } from '@/ui/forms/TextInput';
import { Loaded } from '@/ui/Loaded';
import { ViewDialog } from '@/ui/ViewDialog';
import { useAttendanceSettings } from '@/widgets/attendance/useAttendanceSettings';
import { useWithArchives } from '@/widgets/grades/useWithArchives';
import { oneOf } from './oneOf';
import { ReportSummary } from './ReportSummary';

interface ReportDialogProps {
  presetId?: string;
  onClose: () => void;
}

export function ReportDialog({ presetId = '', onClose }: ReportDialogProps) {
  const records = useAllRecords();
  const settings = useAttendanceSettings();
  const draftScope = use(DraftScope);
  const [request, setRequest] = useState<ReportRequest | null>(null);
  const [isEditing, setIsEditing] = useState(true);

  const preset = findProgress(records, presetId)?.student;
  const students = [...new Set([...selectStudents(records), ...(preset ? [preset] : [])])];
  const progress = findProgress(records, request?.studentId);
  const whole = useWithArchives(classesEverOf(records, request?.studentId ?? ''));
  const draftKey = `progressReport:new${presetId}`;

  // Return false to keep the draft until the report is issued. The comments are stored nowhere
  // else.
  function generate(values: ReportRequest) {
    setRequest(values);
    setIsEditing(false);
    return false;
  }

  if (request && progress && !isEditing) {
    if (!whole.data) {
      return (
        <ViewDialog title="Generate Progress Report" onClose={onClose}>
          <Loaded query={whole}>{() => null}</Loaded>
        </ViewDialog>
      );
    }
    const standings = standingsOfStudent(whole.data, request.studentId);
    const range = periodRange(request.period, request.date);
    const attendance = daysByClass(whole.data, request.studentId, settings, range);
    return (
      <ReportSummary
        report={progressReport(whole.data, request, progress, standings, attendance)}
        onIssued={() => dropDraft(draftStorageKey(draftScope, draftKey))}
        onEdit={() => setIsEditing(true)}
        onClose={onClose}
      />
    );
  }
  return (
    <FormDialog
      title="Generate Progress Report"
      submitLabel="Generate"
      draftKey={draftKey}
      schema={z.object({
        studentId: oneOf(students, 'Please select a student'),
        period: z.enum(REPORT_PERIODS.map(({ value }) => value)),
        date: day('Report date'),
        comments: optionalText(10_000),
      })}
      defaultValues={
        request ?? { studentId: presetId, period: 'quarter', date: today(), comments: '' }
      }
      onSubmit={generate}
      onClose={onClose}
    >
      <SelectInput name="studentId" label="Student" options={studentOptions(students)} />
      <FieldRow>
        <SelectInput
          name="period"
          label="Report Period"
          options={REPORT_PERIODS}
          helperText="3, 6 or 12 months, up to the report date"
        />
        <DateInput name="date" label="Report Date" />
      </FieldRow>
      <TextInput name="comments" label="Teacher Comments" multiline placeholder="Optional" />
    </FormDialog>
  );
}
