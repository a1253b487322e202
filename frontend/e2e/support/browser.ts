// How Chromium is started. CHROMIUM names the program.

export const LAPTOP = { width: 1366, height: 768 };
/** What is left of a screen 1,280 pixels wide at 400% zoom. */
export const ZOOMED = { width: 320, height: 640 };

export const LAUNCH_OPTIONS = {
  executablePath: process.env.CHROMIUM,
  args: [
    '--disable-background-networking',
    '--disable-component-update',
    '--disable-sync',
    '--disable-quic',
    // A name other than localhost, under which plain http is not a secure context.
    '--host-resolver-rules=MAP school.test 127.0.0.1',
  ],
};
