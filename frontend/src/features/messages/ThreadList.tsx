// The conversations so far, then everyone else to whom the user can write.
import { Box, Button, List, ListItem, ListItemButton, Typography } from '@mui/material';
import { classOptions, selectClasses } from '@/domain/classes/roster';
import { otherSide, threadId, type Thread } from '@/domain/families/threads';
import { isolated } from '@/lib/numbers';
import { matches } from '@/lib/text';
import { t, tc, translator } from '@/lib/words';
import { useLive, useRecords } from '@/sync/hooks';
import { useChosenClass } from '@/sync/useChosenClass';
import { Caption } from '@/ui/Caption';
import { CountBadge } from '@/ui/CountBadge';
import { EmptyState } from '@/ui/EmptyState';
import { FilterSelect } from '@/ui/FilterSelect';
import { SearchField } from '@/ui/SearchField';
import { SectionCard } from '@/ui/SectionCard';
import { useUrlParam } from '@/ui/useUrlParam';
import { useTranslations } from '@/widgets/translation/useTranslations';
import { preferredLanguage } from './preferredLanguage';
import { groupThreads } from './threadGroups';
import { ThreadPreview } from './ThreadPreview';
import { shortTime } from './times';

/** A list this short is quicker to read than to search. */
const FEW = 6;
/** Only the latest previews are translated, since a teacher may have hundreds. */
const TRANSLATED_PREVIEWS = 20;
const INSET = { xs: 2, md: 2.5 };

interface ThreadListProps {
  threads: Thread[];
  openId: string;
  onOpen: (id: string) => void;
}

export function ThreadList({ threads, openId, onOpen }: ThreadListProps) {
  const [query, setQuery] = useUrlParam('q');
  const [studentId, setStudentId] = useUrlParam('student');
  const classes = useRecords(selectClasses);
  const recordNames = new Map(useLive('student').map(({ id, name }) => [id, name]));
  const [chosen, choose] = useChosenClass();
  // A student's conversations are listed whatever the class.
  const classId = studentId ? undefined : chosen?.id;
  const narrowed = threads.filter((thread) => !studentId || thread.studentId === studentId);
  const found = narrowed.filter((thread) =>
    matches(
      query,
      otherSide(thread),
      thread.studentName,
      recordNames.get(thread.studentId),
      thread.className,
    ),
  );
  const { unreadElsewhere, started, unstarted } = groupThreads(found, classId);
  const inTwoLanguages = threads.filter((it) =>
    it.asGuardian ? translator : preferredLanguage(it),
  );
  const lastIds = inTwoLanguages.flatMap(({ lastMessageId }) => lastMessageId ?? []);
  const translations = useTranslations('message', lastIds.slice(0, TRANSLATED_PREVIEWS));

  const list = (label: string, listed: Thread[], hasHeading = true) =>
    listed.length > 0 && (
      <>
        {hasHeading && <Heading>{label}</Heading>}
        <List disablePadding aria-label={label}>
          {listed.map((thread) => {
            const id = threadId(thread);
            return (
              <Row
                key={id}
                thread={thread}
                translated={translations.of(thread.lastMessageId ?? '').text}
                isOpen={id === openId}
                onOpen={() => onOpen(id)}
              />
            );
          })}
        </List>
      </>
    );
  const showAll = (
    <Button size="small" onClick={() => setStudentId(null)}>
      {t('Show all')}
    </Button>
  );
  const classFilter = classes.length > 0 && (
    <FilterSelect
      label="Class"
      allLabel="All Classes"
      value={classId ?? ''}
      options={classOptions(classes)}
      onChange={choose}
    />
  );
  const none = studentId
    ? t('No conversations about this student')
    : 'No conversations in this class';
  const widen = classId && found.length > 0 && (
    <Button variant="outlined" onClick={() => choose('')}>
      Look in all classes
    </Button>
  );
  return (
    <SectionCard
      flush
      title={
        studentId && narrowed[0]
          ? t('About {name}', { name: narrowed[0].studentName })
          : t('Conversations')
      }
      action={studentId ? showAll : classFilter}
    >
      {(narrowed.length > FEW || query) && (
        <Box sx={{ px: INSET, pb: 2, display: 'flex', '& > *': { flex: 1 } }}>
          <SearchField label={t('Search by name or class')} value={query} onChange={setQuery} />
        </Box>
      )}
      <Box sx={{ maxHeight: { md: '54dvh' }, overflowY: 'auto' }}>
        {list('Unread in other classes', unreadElsewhere)}
        {list(t('Conversations'), started, unreadElsewhere.length > 0)}
        {list(t('Start a conversation'), unstarted)}
      </Box>
      {started.length + unstarted.length === 0 && (
        <EmptyState
          title={query ? t('Nobody matches') : none}
          text={!query && t('Messages need a guardian who follows the student in a class.')}
          action={widen}
        />
      )}
    </SectionCard>
  );
}

function Heading({ children }: { children: string }) {
  return (
    <Typography
      variant="subtitle2"
      component="h3"
      sx={{ px: INSET, py: 1, borderTop: 1, borderColor: 'divider', bgcolor: 'action.hover' }}
    >
      {children}
    </Typography>
  );
}

interface RowProps {
  thread: Thread;
  translated: string | null;
  isOpen: boolean;
  onOpen: () => void;
}

function Row({ thread, translated, isOpen, onOpen }: RowProps) {
  const { unread, lastSentAt } = thread;
  const details = [
    isolated(thread.studentName),
    isolated(thread.className),
    !thread.isOpen && tc('conversation', 'Closed'),
    preferredLanguage(thread),
  ];
  return (
    <ListItem disablePadding sx={{ borderTop: 1, borderColor: 'divider' }}>
      <ListItemButton
        selected={isOpen}
        aria-current={isOpen}
        aria-description={unread > 0 ? t('{number} unread', { number: unread }) : undefined}
        onClick={onOpen}
        sx={{ display: 'block', minWidth: 0, px: INSET, py: 1.25, borderRadius: 0 }}
      >
        <Box sx={{ display: 'flex', alignItems: 'center', gap: 1 }}>
          <Typography noWrap variant="body2" sx={{ flex: 1, fontWeight: unread > 0 ? 700 : 550 }}>
            {otherSide(thread)}
          </Typography>
          {lastSentAt && <Caption>{shortTime(lastSentAt)}</Caption>}
          <CountBadge count={unread} />
        </Box>
        <Caption>{details.filter(Boolean).join(' · ')} </Caption>
        <ThreadPreview thread={thread} translated={translated} />
      </ListItemButton>
    </ListItem>
  );
}
