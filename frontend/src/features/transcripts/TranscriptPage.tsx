// One student's transcript, her issued report cards, and her courses at other schools.
import PrintOutlined from '@mui/icons-material/PrintOutlined';
import { Alert, Button, Link } from '@mui/material';
import { Link as RouterLink, useParams } from 'react-router-dom';
import { isObject } from '@/lib/values';
import { useAttempt } from '@/ui/feedback/useAttempt';
import { Loaded } from '@/ui/Loaded';
import { Page } from '@/ui/Page';
import { usePrint } from '@/ui/print/usePrint';
import { SectionCard } from '@/ui/SectionCard';
import { TwoColumns } from '@/ui/TwoColumns';
import { throughOutages } from '@/widgets/messages/polling';
import { PrintedTranscript } from '@/widgets/reportCards/PrintedTranscript';
import { TranscriptView } from '@/widgets/reportCards/TranscriptView';
import { useCardSettingsQuery } from '@/widgets/reportCards/useCardSettings';
import { transcriptsApi, type StudentResults } from './api';
import { EmptyTranscript } from './EmptyTranscript';
import { IssuedCards } from './IssuedCards';
import { TransferCard } from './TransferCard';

const NO_STUDENT =
  'The school’s directory has no such student. They may have been merged or erased, or belong only to the teacher who added them.';
const PRIVATE =
  'A teacher added this student, who is not in the school’s directory. Only the school’s students get its report cards and a transcript. To add them to the directory, open their page and choose Enroll in Class, or merge them with the school’s record of the same child.';

function hasCourses({ years, unfinished }: StudentResults['transcript']): boolean {
  return years.length + unfinished.length > 0;
}

export default function TranscriptPage() {
  const { id = '' } = useParams();
  return <StudentTranscript key={id} id={id} />;
}

function StudentTranscript({ id }: { id: string }) {
  const results = throughOutages(transcriptsApi.useStudentResultsQuery(id));
  const ofSchool = throughOutages(transcriptsApi.useIsSchoolsStudentQuery(id));
  const transcript = results.error ? undefined : results.data?.transcript;
  const isRefused = isObject(results.error) && results.error.status === 404;

  const studentLink = transcript && (
    <Link component={RouterLink} to={`/admin/students/${id}`}>
      {transcript.student.name}
    </Link>
  );
  const canPrint = transcript && hasCourses(transcript) && ofSchool.data;
  return (
    <Page title="Transcript" subtitle={studentLink} primary={canPrint && <PrintButton id={id} />}>
      {isRefused ? (
        <Alert severity="info">{NO_STUDENT}</Alert>
      ) : (
        <Loaded query={ofSchool}>
          {(isSchools) =>
            isSchools ? (
              <Loaded query={results}>{(shown) => <Results id={id} results={shown} />}</Loaded>
            ) : (
              <Alert severity="info">{PRIVATE}</Alert>
            )
          }
        </Loaded>
      )}
    </Page>
  );
}

/** It prints the server's answer, never what is on screen, so that each printing is audited. */
function PrintButton({ id }: { id: string }) {
  const [fetchTranscript, { isLoading }] = transcriptsApi.useExportTranscriptMutation();
  const attempt = useAttempt();
  const print = usePrint();

  async function run() {
    print(<PrintedTranscript transcript={await fetchTranscript(id).unwrap()} />);
  }

  return (
    <Button
      variant="contained"
      startIcon={<PrintOutlined />}
      loading={isLoading}
      onClick={() => attempt({ run })}
    >
      Print Transcript
    </Button>
  );
}

function Results({ id, results }: { id: string; results: StudentResults }) {
  const { cards, transferCourses, transcript } = results;
  const settings = throughOutages(useCardSettingsQuery(undefined));
  const main = hasCourses(transcript) ? (
    <TranscriptView transcript={transcript} />
  ) : (
    <SectionCard title="Courses and GPA">
      <EmptyTranscript latestCardId={cards[0]?.id} />
    </SectionCard>
  );
  return (
    <>
      <TwoColumns main={main} side={<IssuedCards cards={cards} />} />
      <Loaded query={settings}>
        {(shown) => <TransferCard studentId={id} courses={transferCourses} settings={shown} />}
      </Loaded>
    </>
  );
}
