// The answer to a click can put another button under the pointer before a double click is over.

// A slow double tap, which the browser takes for two single ones, is within both of these.
const DOUBLE_TAP_MS = 1000;
const DOUBLE_TAP_PX = 12;

function ignoreStrayClicks() {
  let first = null;
  const isSecond = ({ detail, clientX, clientY, timeStamp }) =>
    detail > 1
    || (timeStamp - first.timeStamp < DOUBLE_TAP_MS
      && Math.hypot(clientX - first.clientX, clientY - first.clientY) < DOUBLE_TAP_PX);
  const onClick = (event) => {
    // A click by key has no place.
    if (event.detail === 0) return;
    const control = event.target.closest("button, summary, a");
    if (!first || control === first.control || !isSecond(event)) {
      first = { control, clientX: event.clientX, clientY: event.clientY, timeStamp: event.timeStamp };
      return;
    }
    event.preventDefault();
    event.stopPropagation();
  };
  scroller.addEventListener("click", onClick, { capture: true });
}
