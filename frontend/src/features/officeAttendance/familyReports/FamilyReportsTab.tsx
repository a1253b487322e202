// The absences that families have reported. Those that wait for an answer come first.
import { useState } from 'react';
import { EmptyState } from '@/ui/EmptyState';
import { Loaded } from '@/ui/Loaded';
import { SectionCard } from '@/ui/SectionCard';
import { useShortList } from '@/ui/useShortList';
import { RowList } from '@/widgets/attendance/office/ListRow';
import { attendanceApi } from '../api';
import { AnswerDialog, type Answering } from './AnswerDialog';
import { ReportRow } from './ReportRow';
import type { Received } from './useAnswering';

export function FamilyReportsTab() {
  const query = attendanceApi.useReceivedReportsQuery(undefined);
  const [answering, setAnswering] = useState<Answering | null>(null);
  return (
    <>
      <Loaded query={query}>{(all) => <Reports all={all} onAnswer={setAnswering} />}</Loaded>
      {answering && <AnswerDialog {...answering} onClose={() => setAnswering(null)} />}
    </>
  );
}

function Reports({ all, onAnswer }: { all: Received[]; onAnswer: (next: Answering) => void }) {
  const isWaiting = ({ report }: Received) => report.status === 'waiting';
  const waiting = useShortList(all.filter(isWaiting), 50);
  const answered = useShortList(all.filter((each) => !isWaiting(each)).reverse(), 10);
  const rowOf = (each: Received) => (
    <ReportRow key={each.report.id} received={each} onAnswer={onAnswer} />
  );

  return (
    <>
      <SectionCard
        title="Waiting for an answer"
        subtitle="Accept marks the days or times as excused. Accept With adds a reply or another code."
      >
        {waiting.shown.length === 0 ? (
          <EmptyState
            title="No report is waiting"
            text="A guardian reports an absence from the child’s page, and it appears here."
          />
        ) : (
          <RowList label="Waiting reports">{waiting.shown.map(rowOf)}</RowList>
        )}
        {waiting.more}
      </SectionCard>
      {answered.shown.length > 0 && (
        <SectionCard title="Answered" subtitle="Each stays here for a week after its last day.">
          <RowList label="Answered reports">{answered.shown.map(rowOf)}</RowList>
          {answered.more}
        </SectionCard>
      )}
    </>
  );
}
