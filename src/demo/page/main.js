// The switch between the players, the first hint, and the start.

function starter(title, command) {
  const text = `${setup.root} ${command}`;
  return make("button", { onclick: () => sendCommand(text) }, make("strong", {}, title), make("small", {}, text));
}

function become(name) {
  me = name;
  asked = null;
  sessionStorage.setItem("person", name);
  showProblem("");
  for (const button of byId("people").querySelectorAll("button")) button.ariaPressed = button.value === me;
  keepingFocus(() => byId("starters").replaceChildren(
    starter(`Challenge ${otherPerson()}`, `challenge opponent:@${otherPerson()}`),
    starter("Play the bot", "play"),
    starter("Learn the game", "learn"),
  ));
  follow();
}

byId("people").append(...names.map((name) => make("button", { value: name, onclick: () => become(name), oncontextmenu: (event) => openMemberMenu(event, name) }, avatar(name), name)));
document.addEventListener("keydown", (event) => {
  if (!event.altKey || event.ctrlKey || event.code !== "KeyP") return;
  event.preventDefault();
  become(otherPerson());
  byId("announcer").textContent = `Playing as ${me}`;
});
document.addEventListener("visibilitychange", follow);
setInterval(tickTimes, 1000);
startScrolling();
ignoreStrayClicks();
startUnread();
startComposer();
startFocus();
become(me);
