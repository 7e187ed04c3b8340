// Telling the answer to this page's last command or press from all other news.

/** The `line` that was typed, or the `message` and the `button` that were pressed. */
let asked = null;

async function ask(question, path, body) {
  asked = question;
  const wasTaken = await act("POST", path, body);
  if (!wasTaken && asked === question) asked = null;
  return wasTaken;
}

function isAnswer({ cause, content: { concern, rows } }) {
  // A press can also bring a notice for somebody else, such as that their game has begun.
  if (cause.kind === "click" && rows.length === 0 && concern.pings.length > 0 && !concern.pings.includes(me)) return false;
  return cause.by === me && (cause.kind === "command" ? cause.line === asked.line : cause.message === asked.message);
}

/** Scrolls to the answer, if it is among the views that were just `added` or `changed`. */
function revealAnswer(added, changed) {
  if (!asked) return;
  const { unfinished, button, message } = asked;
  const answer = added.findLast((view) => isAnswer(view.entry))
    ?? changed.find((view) => view === unfinished && isInSight(view.element));
  const edited = changed.find((view) => view.entry.id === message);
  if (answer) {
    reveal(answer.element);
    // Mere words may be a notice of progress, which the result will replace.
    asked.unfinished = hasButtons(answer.element) || answer.entry.content.file ? null : answer;
  } else if (edited && button && !button.isConnected) {
    // It has become something else. After a mere move, the pits stay under the finger.
    edited.element.scrollIntoView({ block: "nearest" });
  }
  // Later edits are somebody else's doing.
  if (answer || edited) asked.button = null;
}
