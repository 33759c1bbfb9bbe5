// Leaving the page would cancel an upload that is under way. So a click on a page's link or a tab
// waits until the upload box is empty again, and is then repeated.

if (!window.lsaAwaitsUploads) {
  window.lsaAwaitsUploads = true;
  const LOOK_EVERY_MS = 100;
  const WAYS_OUT = '[data-testid="stTopNavLink"], [data-testid="stSidebarNavLink"], [role="tab"]';
  const UNDER_WAY = '[data-testid="stFileChip"]:not(:has([data-testid="stFileChipIconError"]))';
  let timer;

  const repeatWhenDone = (link) => {
    if (document.querySelector(UNDER_WAY)) timer = setTimeout(repeatWhenDone, LOOK_EVERY_MS, link);
    else link.click();
  };
  const hold = (event) => {
    const link = event.target.closest(WAYS_OUT);
    if (!link || !document.querySelector(UNDER_WAY)) return;
    event.preventDefault();
    event.stopPropagation();
    clearTimeout(timer);
    repeatWhenDone(link);
  };
  // Tabs answer the press, and links the click.
  for (const kind of ["pointerdown", "click"]) document.addEventListener(kind, hold, true);
}
