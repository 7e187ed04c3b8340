// The answer to a click can put another button under the pointer before a double click is over.

function ignoreStrayClicks() {
  let first = null;
  const onClick = (event) => {
    const control = event.target.closest("button, summary, a");
    if (event.detail <= 1) first = control;
    if (control === first) return;
    event.preventDefault();
    event.stopPropagation();
  };
  scroller.addEventListener("click", onClick, { capture: true });
}
