// Back can bring a whole page out of the browser's memory, with the records of whoever used it.

/** Such a page is hidden as it is put away, and loads afresh for whoever is signed in now. */
export function reloadWhenRestored(): void {
  addEventListener('pagehide', ({ persisted }) => {
    if (persisted) document.body.hidden = true;
  });
  addEventListener('pageshow', ({ persisted }) => {
    if (persisted) location.reload();
  });
}
