// Where to get help: the contact form, common questions, the assistant and the manual.
import GavelOutlined from '@mui/icons-material/GavelOutlined';
import MenuBookOutlined from '@mui/icons-material/MenuBookOutlined';
import RocketLaunchOutlined from '@mui/icons-material/RocketLaunchOutlined';
import ShieldOutlined from '@mui/icons-material/ShieldOutlined';
import { useState } from 'react';
import { msg, t } from '@/lib/words';
import { useUser } from '@/sync/hooks';
import { usePublicSchool } from '@/sync/usePublicSchool';
import { ActionList, type Action } from '@/ui/ActionList';
import { Page } from '@/ui/Page';
import { useSealedState } from '@/ui/sealedState';
import { SectionCard } from '@/ui/SectionCard';
import { TwoColumns } from '@/ui/TwoColumns';
import { useUnreadReplies } from '@/widgets/helpDesk/unreadReplies';
import { ContactForm, type Prefill } from './ContactForm';
import { ContactOptions } from './ContactOptions';
import { OwnRequests } from './OwnRequests';
import { Questions } from './Questions';

const READING: Action[] = [
  {
    label: msg('Getting started'),
    icon: <RocketLaunchOutlined />,
    to: '/documentation?topic=getting-started',
  },
  { label: msg('Documentation'), icon: <MenuBookOutlined />, to: '/documentation' },
  { label: msg('Privacy Policy'), icon: <ShieldOutlined />, to: '/privacy' },
  { label: msg('Terms of Service'), icon: <GavelOutlined />, to: '/terms' },
];

export default function SupportPage() {
  const user = useUser();
  const school = usePublicSchool();
  const prefill = usePrefill();
  // If there is an unread reply, show the requests first. Decide once, so that the page does not
  // rearrange while she types.
  const [isForReply] = useState(useUnreadReplies().length > 0 && !prefill);
  const requests = user && <OwnRequests />;
  return (
    <Page title={t('Support Center')} subtitle={t('Write to us, or find an answer below.')}>
      <TwoColumns
        main={
          <>
            {isForReply && requests}
            <ContactForm
              key={JSON.stringify([user?.id, prefill])}
              prefill={prefill}
              sendsMail={school?.sendsMail}
            />
            {!isForReply && requests}
            <Questions />
          </>
        }
        side={
          <>
            <ContactOptions pages={school?.pages} />
            <SectionCard title={t('Read more')}>
              <ActionList actions={READING.map((each) => ({ ...each, label: t(each.label) }))} />
            </SectionCard>
          </>
        }
      />
    </Page>
  );
}

/**
 * The latest prefill from the location's state. It is remembered because opening the chat changes
 * the location, which drops the state.
 */
function usePrefill(): Prefill | null {
  const brought = useSealedState() as Prefill | null;
  const [latest, setLatest] = useState(brought);
  if (brought && brought !== latest) setLatest(brought);
  return latest;
}
