// The pill that leads to messages which arrived out of sight.

const unread = new Set();

/** Read enough: all of its text, or half a screen of the message. */
function hasComeIntoSight({ element, text }) {
  const enough = Math.min(text.getBoundingClientRect().bottom, topOf(element) + scroller.clientHeight / 2);
  return enough <= scroller.getBoundingClientRect().bottom;
}

function showUnread() {
  for (const view of unread) if (!view.element.isConnected || hasComeIntoSight(view)) unread.delete(view);
  const pill = byId("unread");
  if (!unread.size && document.activeElement === pill) byId("log").lastChild?.focus({ preventScroll: true });
  pill.hidden = !unread.size;
  showWaiting();
}

function startUnread() {
  scroller.addEventListener("scroll", showUnread);
  window.addEventListener("resize", showUnread);
  byId("unread").onclick = () => {
    const [{ element }] = unread;
    element.focus({ preventScroll: true });
    element.scrollIntoView({ block: "start" });
    showUnread();
  };
}
