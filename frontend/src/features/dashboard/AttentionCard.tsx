// Who needs the teacher today and why, and who has earned good news.
import { useState } from 'react';
import { plural } from '@/lib/text';
import { Caption } from '@/ui/Caption';
import { Tabs } from '@/ui/plain/Tabs';
import { SectionCard } from '@/ui/SectionCard';
import { useReveal } from '@/ui/useReveal';
import { useShortList } from '@/ui/useShortList';
import styles from './attention.module.css';
import { AttentionRow } from './AttentionRow';
import { useAttention } from './useAttention';

const AT_FIRST = 4;
const VIEWS = {
  needs: {
    label: 'Concerns',
    empty: 'No missing work due in the last 30 days, and no other concern.',
  },
  improved: {
    label: 'Good news',
    empty: 'Students show here when a grade rises or a goal is reached.',
  },
  snoozed: { label: 'Snoozed', empty: 'Nobody is snoozed.' },
};
type View = keyof typeof VIEWS;

export function AttentionCard({ today, isPrivate }: { today: string; isPrivate?: boolean }) {
  const { isShown, button } = useReveal('plans and check-ins');
  const lists = useAttention(today, isShown);
  const [view, setView] = useState<View>('needs');
  const listed = lists[view];
  const { shown, more } = useShortList(listed, AT_FIRST);
  const tabs = (Object.keys(VIEWS) as View[]).map((value) => ({
    value,
    label: `${VIEWS[value].label} (${lists[value].length})`,
  }));

  if (isPrivate) {
    return (
      <SectionCard title="Needs Attention">
        <Caption>Names are hidden.</Caption>
      </SectionCard>
    );
  }
  return (
    <SectionCard title="Needs Attention" action={more}>
      <Tabs label="List" tabs={tabs} value={view} className={styles.tabs} onChange={setView} />
      <ul className={styles.list}>
        {shown.map((flagged) => (
          <AttentionRow
            key={flagged.student.id}
            flagged={flagged}
            today={today}
            isSnoozed={view === 'snoozed'}
          />
        ))}
      </ul>
      {listed.length === 0 && <Caption>{VIEWS[view].empty}</Caption>}
      <div className={styles.reveal}>
        {button}
        {lists.withheld > 0 && <Caption>{plural(lists.withheld, 'concern')} not shown</Caption>}
      </div>
    </SectionCard>
  );
}
