// The list of messages, kept in step with the server's.

const NEAR_THE_END_PX = 40;

const views = new Map();
const scroller = byId("scroller");
const isAtTheEnd = () => scroller.scrollHeight - scroller.scrollTop - scroller.clientHeight < NEAR_THE_END_PX;
const scrollToTheEnd = () => scroller.scrollTo(0, scroller.scrollHeight);

function jumpTo(id) {
  const view = views.get(id);
  if (!view) return showProblem("That message is no longer in the chat.");
  view.focus();
  view.element.animate({ backgroundColor: ["#ffd16640", "transparent"] }, 1500);
}

function lastSharedInSight() {
  const sight = scroller.getBoundingClientRect();
  return [...document.querySelectorAll(".message:not(.private)")].findLast((message) => {
    const { top, bottom } = message.getBoundingClientRect();
    return top < sight.bottom && bottom > sight.top;
  });
}

/**
 * Runs `change` so that the buttons in use stay under the finger, whatever grows or shrinks. Live
 * news is followed to the end of the chat; a change of person keeps the shared message in sight.
 */
function holdingStill(isLive, change) {
  const focused = document.activeElement.closest(".message");
  const held = isLive ? focused : lastSharedInSight();
  const place = () => held.querySelector(".rows").getBoundingClientRect().top;
  const [wasAtTheEnd, before] = [isAtTheEnd(), held && place()];
  change();
  if (held?.isConnected && !(isLive && wasAtTheEnd)) scroller.scrollBy(0, place() - before);
  else if (wasAtTheEnd || (!isLive && views.size > 0)) scrollToTheEnd();
  if (focused && document.activeElement === document.body) {
    const heir = focused.isConnected ? focused : byId("log").lastChild;
    heir?.focus({ preventScroll: true });
  }
}

function arrange(order) {
  for (const [id, view] of views) {
    if (order.includes(id)) continue;
    view.element.remove();
    views.delete(id);
  }
  // Only newcomers are placed: moving an element would take the focus from it.
  let next = null;
  for (const id of order.toReversed()) {
    const view = views.get(id);
    if (!view.element.isConnected) byId("log").insertBefore(view.element, next);
    view.showNotes();
    next = view.element;
  }
}

/** Shows as much as fits of a message, from its beginning. */
function reveal({ element }) {
  const tall = element.offsetHeight > scroller.clientHeight;
  element.scrollIntoView({ block: tall ? "start" : "nearest" });
}

async function showNews({ order, changed }, isLive, signal) {
  const fresh = changed.filter((entry) => views.get(entry.id)?.shownInFull !== entry.revision);
  const files = await Promise.all(fresh.map(loadFile));
  if (signal.aborted) return;
  const answer = fresh.findLast((entry) => !views.has(entry.id) && entry.cause.by === me);
  holdingStill(isLive, () => {
    fresh.forEach((entry, index) => {
      if (!views.has(entry.id)) views.set(entry.id, new MessageView(entry));
      views.get(entry.id).show(entry, files[index]);
    });
    arrange(order);
  });
  if (!isLive) return;
  if (answer) reveal(views.get(answer.id));
  if (fresh.length) byId("announcer").textContent = views.get(fresh.at(-1).id).text.innerText;
}

let following = new AbortController();

/** Asks for news again and again, as the present person, until it is next called. */
async function follow() {
  following.abort();
  following = new AbortController();
  const { signal } = following;
  // A browser allows a site only a few connections, which tabs out of sight must not use up.
  for (let seen = 0; !signal.aborted && !document.hidden; ) {
    try {
      const news = await (await fetch(`/as/${me}/news?seen=${seen}`, { signal })).json();
      byId("offline").hidden = true;
      await showNews(news, seen > 0, signal);
      seen = news.revision;
    } catch {
      if (signal.aborted) return;
      byId("offline").hidden = false;
      seen = 0;
      await pause(RETRY_MS);
    }
  }
}

/** Keeps the newest message in view when a phone's keyboard or a notice takes some of the room. */
function stayAtTheEndOnResize() {
  let height = scroller.clientHeight;
  new ResizeObserver(() => {
    if (scroller.clientHeight < height) scroller.scrollBy(0, height - scroller.clientHeight);
    height = scroller.clientHeight;
  }).observe(scroller);
}
