// Where the keyboard's focus goes.

/** Runs `change`. If that removes what had the focus, its message takes it, or else the one before. */
function keepingFocus(change) {
  const heirs = [];
  for (let at = document.activeElement.closest(".message"); at; at = at.previousElementSibling) heirs.push(at);
  const wasInTheChat = scroller.contains(document.activeElement);
  change();
  if (!wasInTheChat || scroller.contains(document.activeElement)) return;
  (heirs.find((heir) => heir.isConnected) ?? byId(here === GENERAL ? "welcome" : "intro")).focus({ preventScroll: true });
}

function onSlash(event) {
  const isShortcut = (event.ctrlKey || event.metaKey) && !event.getModifierState("AltGraph");
  if (event.key !== "/" || isShortcut || event.target === line || byId("roster").open) return;
  event.preventDefault();
  compose(line.value || "/");
}

function startFocus() {
  document.addEventListener("keydown", onSlash);
  byId("skip").onclick = (event) => {
    event.preventDefault();
    line.focus();
  };
  line.focus();
}
