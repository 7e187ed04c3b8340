// The list of messages, kept in step with the server's.

const views = new Map();
/** Whose messages they are. */
let shownFor = null;

function jumpTo(id) {
  const view = views.get(id);
  if (!view) return showProblem("That message is no longer in the chat.");
  view.focus();
  view.element.animate({ backgroundColor: ["#ffd16640", "transparent"] }, 1500);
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

async function showNews({ order, changed }, isLive, signal) {
  const fresh = changed.filter((entry) => views.get(entry.id)?.shownInFull !== entry.revision);
  const files = await Promise.all(fresh.map(loadFile));
  if (signal.aborted) return;
  const [isFirst, isSwitch] = [shownFor === null, shownFor !== me];
  const isDismissal = [...views].some(([id, view]) => view.isDismissed && !order.includes(id));
  const added = fresh.filter(({ id }) => !views.has(id)).map((entry) => new MessageView(entry));
  shownFor = me;
  const update = () => {
    for (const view of added) views.set(view.entry.id, view);
    fresh.forEach((entry, index) => views.get(entry.id).show(entry, files[index]));
    arrange(order);
  };
  const held = holdingStill(() => keepingFocus(update));
  if (isFirst || (isSwitch && !held)) scrollToTheEnd();
  else if (held && (isSwitch || isDismissal)) takeUpSlack(held);
  revealAnswer(added, fresh.map(({ id }) => views.get(id)));
  if (!isSwitch) for (const view of added) unread.add(view);
  showUnread();
  if (isLive && fresh.length) byId("announcer").textContent = views.get(fresh.at(-1).id).text.innerText;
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
      showConnected();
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
