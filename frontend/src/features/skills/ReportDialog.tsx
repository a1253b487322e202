// Asks what a progress report should cover, then shows its summary.
import { use, useState } from 'react';
import { z } from 'zod';
import { daysByClass } from '@/domain/attendance/acrossClasses';
import { selectClasses, selectStudents, studentOptions } from '@/domain/classes/roster';
import { classesEverOf, standingsOfStudent } from '@/domain/gradebook/past';
import { chosenTerm } from '@/domain/schedule/chosenTerm';
import { progressReport, reportRange, type ReportRequest } from '@/domain/skills/progressReport';
import { REPORT_PERIODS } from '@/domain/skills/reportPeriod';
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

/** `period` is a term's id, or one of `REPORT_PERIODS`. */
type ReportForm = Omit<ReportRequest, 'period'> & { period: string };

interface ReportDialogProps {
  presetId?: string;
  onClose: () => void;
}

export function ReportDialog({ presetId = '', onClose }: ReportDialogProps) {
  const records = useAllRecords();
  const settings = useAttendanceSettings();
  const draftScope = use(DraftScope);
  const [form, setForm] = useState<ReportForm | null>(null);
  const [isEditing, setIsEditing] = useState(true);

  const preset = findProgress(records, presetId)?.student;
  const students = [...new Set([...selectStudents(records), ...(preset ? [preset] : [])])];
  const { terms, term } = chosenTerm(preset?.classes ?? selectClasses(records), '', today());
  const periods = [...terms.map(({ id, name }) => ({ value: id, label: name })), ...REPORT_PERIODS];
  const period =
    terms.find(({ id }) => id === form?.period) ??
    REPORT_PERIODS.find(({ value }) => value === form?.period)?.value;
  const request = form && period ? { ...form, period } : null;
  const progress = findProgress(records, request?.studentId);
  const whole = useWithArchives(classesEverOf(records, request?.studentId ?? ''));
  const draftKey = `progressReport:new${presetId}`;

  // Return false to keep the draft until the report is issued. The comments are stored nowhere
  // else.
  function generate(values: ReportForm) {
    setForm(values);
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
    const range = reportRange(request);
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
        period: z.enum(
          periods.map(({ value }) => value),
          'Choose a period',
        ),
        date: day('Report date'),
        comments: optionalText(10_000),
      })}
      defaultValues={
        form ?? { studentId: presetId, period: term?.id ?? 'quarter', date: today(), comments: '' }
      }
      onSubmit={generate}
      onClose={onClose}
    >
      <SelectInput name="studentId" label="Student" options={studentOptions(students)} />
      <FieldRow>
        <SelectInput
          name="period"
          label="Report Period"
          options={periods}
          helperText={`${term ? 'A term, or ' : ''}3, 6 or 12 months, up to the report date`}
        />
        <DateInput name="date" label="Report Date" />
      </FieldRow>
      <TextInput name="comments" label="Teacher Comments" multiline placeholder="Optional" />
    </FormDialog>
  );
}
