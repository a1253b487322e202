// One message to many families: those of her own classes, or the school's.
import { useNavigate } from 'react-router-dom';
import { may } from '@/domain/accounts/roles';
import { selectClasses } from '@/domain/classes/roster';
import { useClient, useRecords, useUser } from '@/sync/hooks';
import { useChosenClass } from '@/sync/useChosenClass';
import { useConfirm } from '@/ui/feedback/useConfirm';
import { useNotify, type Notice } from '@/ui/feedback/useNotify';
import { FormDialog } from '@/ui/forms/FormDialog';
import { TextInput } from '@/ui/forms/TextInput';
import { useThreadsQuery } from '../messages/messagesApi';
import { blankValues, DRAFT_KEY, schemaFor, type Composed } from './announcementForm';
import { announcementsApi, isWholeSchool } from './announcementsApi';
import { AudienceFields } from './AudienceFields';
import { NoClassYet } from './NoClassYet';
import { ReachPreview } from './ReachPreview';
import { describePreview, describeReach, setTimeInWords } from './reachWords';
import { TimeFields } from './TimeFields';
import { useAnnounce } from './useAnnounce';

export function AnnouncementDialog({ onClose }: { onClose: () => void }) {
  const user = useUser();
  const { isDemo } = useClient();
  const announce = useAnnounce();
  const [preview] = announcementsApi.useLazyAnnouncementReachQuery();
  const confirm = useConfirm();
  const notify = useNotify();
  const navigate = useNavigate();
  const held = useRecords(selectClasses);
  const [chosen] = useChosenClass();
  const speaksForSchool = may(user, 'keepRecords');
  // The demo gives every role the sample teacher's classes, but its administrator teaches none.
  const classes = may(user, 'teach') && !(isDemo && speaksForSchool) ? held : [];
  const { data: threads } = useThreadsQuery(undefined, { skip: classes.length === 0 });
  if (classes.length === 0 && !speaksForSchool) return <NoClassYet onClose={onClose} />;

  const open = threads?.filter((each) => each.isOpen && !each.asGuardian);
  const followed = open && new Set(open.map(({ classId }) => classId));
  const sender = { ownClassIds: classes.map(({ id }) => id), speaksForSchool };

  async function isMeantForAll({ audience, sendAt }: Composed) {
    const reach = await preview(audience).unwrap();
    const when = sendAt
      ? `It goes on ${setTimeInWords(sendAt)}, and can be canceled until then.`
      : 'It goes now, and cannot be taken back.';
    return confirm({
      title: 'Send to the whole school?',
      message: `${describePreview(reach)} ${when}`,
      confirmLabel: sendAt ? 'Schedule for Everyone' : 'Send to Everyone',
      cancelLabel: 'Back',
    });
  }

  async function submit(composed: Composed) {
    const { audience, sendAt } = composed;
    if (isWholeSchool(audience) && !(await isMeantForAll(composed))) return false;
    const sent = await announce(composed);
    if (!sent) return false;

    const { id, reach } = sent;
    const tell = (notice: Notice) => {
      const onClick = () => void navigate(`/announcements?report=${id}`);
      notify({ ...notice, action: { label: sendAt ? 'View' : 'See report', onClick } });
    };
    if (sendAt) {
      tell({ message: `Scheduled for ${setTimeInWords(sendAt)}. Nothing has been sent yet.` });
    } else if (reach.families === 0 && reach.studentsUnreached === 0) {
      throw new Error('This reached nobody: there are no students in what you chose.');
    } else if (reach.families > 0 && reach.alreadyHadIt === reach.families) {
      tell({ message: 'The earlier try had arrived, so nothing was sent again.' });
    } else {
      const inEach = !audience.ofSchool && audience.classIds.every((each) => followed?.has(each));
      tell({
        message: describeReach(reach, inEach ? audience.classIds.length : 0),
        severity: reach.studentsUnreached > 0 ? 'warning' : 'success',
      });
    }
    return true;
  }

  const preset = classes.length === 1 ? classes[0] : chosen;
  return (
    <FormDialog
      title="New Announcement"
      submitLabel="Send Announcement"
      draftKey={DRAFT_KEY}
      schema={schemaFor(sender)}
      defaultValues={blankValues(classes.length > 0 ? 'own' : 'school', preset ? [preset.id] : [])}
      onSubmit={submit}
      onClose={onClose}
    >
      <TextInput
        multiline
        name="body"
        label="Message"
        helperText="Contacts without an account get this text by email, so name no child in it."
      />
      <AudienceFields classes={classes} followed={followed} speaksForSchool={speaksForSchool} />
      <TimeFields />
      <ReachPreview sender={sender} />
    </FormDialog>
  );
}
