// How the classes did on the latest graded assignments.
import { formatPercent, roundPercent } from '@/domain/grading/percent';
import { useAllRecords } from '@/sync/hooks';
import { Caption } from '@/ui/Caption';
import { EmptyState } from '@/ui/EmptyState';
import { SectionCard } from '@/ui/SectionCard';
import { latestAverages } from './agenda';
import styles from './PerformanceCard.module.css';

export function PerformanceCard({ isByStandards }: { isByStandards: boolean }) {
  const records = useAllRecords();
  const rows = latestAverages(records);
  return (
    <SectionCard title="Class Performance" subtitle="Averages on the latest graded work">
      {rows.length === 0 && (
        <EmptyState
          title={isByStandards ? 'Graded by standards' : 'No performance data available yet'}
        />
      )}
      <div className={styles.rows}>
        {rows.map(({ assignment, average, graded, students }) => (
          <div key={assignment.id}>
            <div className={styles.head}>
              <span className={styles.title}>{assignment.title}</span>
              <span>{formatPercent(average)}</span>
            </div>
            <div aria-hidden className={styles.track}>
              <div className={styles.bar} style={{ width: `${roundPercent(average)}%` }} />
            </div>
            <Caption>
              {records.class[assignment.classId]?.name} · {graded} of {students} graded
            </Caption>
          </div>
        ))}
      </div>
    </SectionCard>
  );
}
