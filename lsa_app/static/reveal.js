// Scrolls an answer or a message into view, once the server has sent the page.

const ANSWER_POLL_MS = 200;
const ANSWER_RETRIES = 25;
const HEADER_HEIGHT = 64; // pixels; Streamlit's bar covers the top of the page
const GLIMPSE = 300; // pixels; a long answer is in view if this much of its start is

// `key` is that of the answer's container.
export function revealAnswer(key, retries = ANSWER_RETRIES) {
  setTimeout(() => {
    const pageIsIdle = document.querySelector('[data-test-script-state="notRunning"]');
    const answer = document.querySelector(`.st-key-${key}`);
    if (retries > 0 && !(pageIsIdle && answer)) revealAnswer(key, retries - 1);
    else if (answer && !startIsInView(answer)) scrollToAnswer(answer);
  }, ANSWER_POLL_MS);
}

function startIsInView(answer) {
  const { top, height } = answer.getBoundingClientRect();
  return top >= HEADER_HEIGHT && innerHeight >= top + Math.min(height, GLIMPSE);
}

function scrollToAnswer(answer) {
  const isLong = answer.offsetHeight > innerHeight - HEADER_HEIGHT;
  answer.style.scrollMargin = `${HEADER_HEIGHT}px 0 1rem`;
  answer.scrollIntoView({ behavior: "smooth", block: isLong ? "start" : "nearest" });
}
