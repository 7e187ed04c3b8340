// The first hints, and the start.

function starter(title, command) {
  const text = `${setup.root} ${command}`;
  return make("button", { onclick: () => sendCommand(text) }, make("strong", {}, title), make("small", {}, text));
}

function showStarters() {
  const other = nameOf(others()[0]);
  keepingFocus(() => refill(
    byId("starters"),
    starter(`Challenge ${other}`, `challenge opponent:@${other}`),
    starter("Play the bot", "play"),
    starter("Learn the game", "learn"),
    // One user cannot keep up with the usual clock on several boards at once.
    starter("Host a tournament", "tournament clock:1h"),
  ));
}

document.addEventListener("visibilitychange", follow);
setInterval(tickTimes, 1000);
startScrolling();
ignoreStrayClicks();
startUnread();
startChannels();
startPeople();
startRoster();
startComposer();
startFocus();
become(me);
