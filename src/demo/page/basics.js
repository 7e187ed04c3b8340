// What the other scripts share. They are joined, in the order given in page.rs, into one module.

const RETRY_MS = 1000;
const UNREACHED = "That didn't reach the demo. Start it again, then try once more.";

const byId = (id) => document.getElementById(id);
const pause = (ms) => new Promise((resume) => setTimeout(resume, ms));

/** Strings among the children become text nodes, so nothing is ever read as HTML. */
function make(tag, attributes, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element[name] = value;
    else element.setAttribute(name, value);
  }
  element.append(...children.filter(Boolean));
  return element;
}

async function fetchSetup() {
  for (;;) {
    try {
      return await (await fetch("/setup")).json();
    } catch {
      byId("offline").hidden = false;
      await pause(RETRY_MS);
    }
  }
}

const setup = await fetchSetup();
const names = setup.people.map((person) => person.name);
let me = names.find((name) => name === sessionStorage.getItem("person")) ?? names[0];
const otherPerson = () => names.find((name) => name !== me);

function avatar(name) {
  return make("span", { class: `avatar seat-${names.indexOf(name)}`, "aria-hidden": true }, name[0]);
}

function showProblem(text) {
  byId("problem").textContent = text;
  byId("problem").hidden = !text;
}

function showConnected() {
  byId("offline").hidden = true;
  if (byId("problem").textContent === UNREACHED) showProblem("");
}

/** Acts as the present person. Gives false, and says why, if it was refused. */
async function act(method, path, body) {
  showProblem("");
  try {
    const headers = { "content-type": "application/json" };
    const response = await fetch(`/as/${me}/${path}`, { method, headers, body: JSON.stringify(body) });
    if (!response.ok) showProblem(await response.text());
    return response.ok;
  } catch {
    showProblem(UNREACHED);
    return false;
  }
}
