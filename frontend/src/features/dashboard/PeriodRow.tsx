// One period: its time, its class, and its lessons or the way to plan one.
import clsx from 'clsx';
import type { ReactNode } from 'react';
import { formatTime, lengthOf, type Slot } from '@/domain/schedule/agenda';
import { Caption } from '@/ui/Caption';
import { classColor } from '@/ui/classColor';
import { TextLink } from '@/ui/plain/TextLink';
import { StatusChip } from '@/ui/StatusChip';
import styles from './schedule.module.css';

interface PeriodRowProps {
  slot: Slot;
  date: string;
  mark: 'Now' | 'Next' | null;
  children?: ReactNode;
}

export function PeriodRow({
  slot: { inClass, meeting, place = 0, lessons },
  date,
  mark,
  children,
}: PeriodRowProps) {
  const isNow = mark === 'Now';
  return (
    <li aria-current={isNow && 'time'} className={clsx(styles.period, isNow && styles.now)}>
      {meeting && (
        <div className={styles.time}>
          {formatTime(meeting.start)}
          <Caption>{formatTime(meeting.end)}</Caption>
        </div>
      )}
      <div className={styles.words} style={inClass && { '--class-color': classColor(inClass) }}>
        {inClass && (
          <div className={styles.className}>
            <TextLink to={`/classes/${inClass.id}`}>{inClass.name}</TextLink>
            {mark && <StatusChip label={mark} tone={isNow ? 'primary' : 'neutral'} />}
          </div>
        )}
        {lessons.map(({ id, title, activities }) => (
          <div key={id}>
            <TextLink to={`/lesson-planner?lesson=${id}`}>{title}</TextLink>{' '}
            {activities.length > 0 && (
              <span className={styles.length}>{lengthOf(activities, meeting).text}</span>
            )}
          </div>
        ))}
        {inClass && lessons.length === 0 && (
          <div>
            <TextLink
              to={`/lesson-planner/day?of=${date}&lesson=new&date=${date}&for=${inClass.id}&meeting=${place}`}
              aria-label={`Plan a lesson for ${inClass.name}`}
              className={styles.plan}
            >
              Plan a lesson
            </TextLink>
          </div>
        )}
        {children}
      </div>
    </li>
  );
}
