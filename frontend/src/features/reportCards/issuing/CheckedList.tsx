// Each student who gets a card, with its status, its preview and the way to correct it.
import { Box, Button } from '@mui/material';
import { useState } from 'react';
import { plural } from '@/lib/text';
import { Caption } from '@/ui/Caption';
import { DataTable, type Column } from '@/ui/DataTable';
import { EmptyState } from '@/ui/EmptyState';
import { Pager } from '@/ui/Pager';
import { SectionCard } from '@/ui/SectionCard';
import { StatusChip } from '@/ui/StatusChip';
import { usePagedRows } from '@/ui/usePagedRows';
import { useUrlParam } from '@/ui/useUrlParam';
import type { ClosingClass, ReportTerm } from '../api';
import { StudentCell } from '../StudentCell';
import type { Outcome, Steps } from '../useSteps';
import { useStudentFilters } from '../useStudentFilters';
import { useTicks } from '../useTicks';
import { CAUSES, hasChanged, isIssued, isReadyButBlank, STATUSES, type Checked } from './checked';
import { CorrectMany, CorrectOne } from './corrections';
import { PreviewDialog } from './PreviewDialog';

const COLUMNS: Column<Checked>[] = [
  { title: 'Student', cell: (card) => <StudentCell student={card} /> },
  { title: 'Card', cell: (card) => <CardStatus card={card} /> },
];

function CardStatus({ card }: { card: Checked }) {
  const causes = [...new Set(card.obstacles.map(({ kind }) => CAUSES[kind].title))].join('. ');
  if (hasChanged(card)) {
    return (
      <>
        <StatusChip label="Changed" tone="info" />
        <Caption>{card.changed.join(', ')}</Caption>
        {causes && <Caption>{causes}</Caption>}
      </>
    );
  }
  if (card.isIssued) return <StatusChip label="Issued" />;
  if (isReadyButBlank(card)) {
    return (
      <>
        <StatusChip label="Ready, but empty" tone="warning" />
        <Caption>No grade, level or comment</Caption>
      </>
    );
  }
  if (card.obstacles.length === 0) return <StatusChip label="Ready" tone="success" />;
  return (
    <>
      <StatusChip label="Held back" tone="warning" />
      <Caption>{causes}</Caption>
    </>
  );
}

interface CheckedListProps {
  term: ReportTerm;
  cards: Checked[];
  classes: ClosingClass[];
  steps: Steps;
}

export function CheckedList({ term, cards, classes, steps }: CheckedListProps) {
  const { found, filters } = useStudentFilters(cards, STATUSES);
  const { shown, pager } = usePagedRows(found);
  const [previewed, setPreviewed] = useUrlParam('preview', '', { push: true });
  const [correctedIds, setCorrectedIds] = useState<ReadonlySet<string>>(new Set());
  const { ticked, clear, checkboxes } = useTicks({
    all: cards,
    found,
    idOf: ({ studentId }) => studentId,
    labelOf: ({ label }) => label,
    canTick: isIssued,
  });

  const correct = (some: Checked[]) => setCorrectedIds(new Set(some.map((it) => it.studentId)));
  const changed = found.filter(hasChanged);
  const preview = cards.find(({ studentId }) => studentId === previewed);
  const correcting = cards.filter(({ studentId }) => correctedIds.has(studentId));
  const [only] = correcting.length === 1 ? correcting : [];
  const correction = {
    term,
    classes,
    onDone: (outcome: Outcome) => {
      steps.setOutcome(outcome);
      clear();
    },
    onClose: () => correct([]),
  };

  return (
    <SectionCard
      flush
      title="Students"
      action={
        <>
          {ticked.length > 0 && (
            <Button variant="outlined" onClick={() => correct(ticked)}>
              Correct {ticked.length} Selected
            </Button>
          )}
          {ticked.length === 0 && changed.length > 0 && (
            <Button variant="outlined" onClick={() => correct(changed)}>
              Correct {plural(changed.length, 'Changed Card')}
            </Button>
          )}
          {filters}
        </>
      }
    >
      {found.length === 0 ? (
        <EmptyState title="Nothing matches" />
      ) : (
        <DataTable
          label="Students"
          columns={COLUMNS}
          rows={shown}
          rowKey={({ studentId }) => studentId}
          checkboxes={checkboxes}
          actions={(card) => (
            <Box
              sx={{
                display: 'flex',
                flexDirection: { xs: 'column', sm: 'row' },
                justifyContent: 'end',
              }}
            >
              {card.isIssued && (
                <Button
                  size="small"
                  aria-label={`Correct ${card.label}`}
                  onClick={() => correct([card])}
                >
                  Correct
                </Button>
              )}
              <Button
                size="small"
                aria-label={`Preview ${card.label}`}
                onClick={() => setPreviewed(card.studentId)}
              >
                Preview
              </Button>
            </Box>
          )}
        />
      )}
      <Pager {...pager} />
      {preview && (
        <PreviewDialog term={term} student={preview} onClose={() => setPreviewed(null)} />
      )}
      {only && <CorrectOne card={only} {...correction} />}
      {correcting.length > 1 && <CorrectMany cards={correcting} {...correction} />}
    </SectionCard>
  );
}
