// Keeps the page current, follows links without a reload, and sends the controls to the control API.
"use strict";

const POLL_MILLISECONDS = 700;
const TYPING_MILLISECONDS = 150;

let entityTag = document.body.dataset.entityTag;
let paused = false;
// Counts navigations, so that an answer for an address that has been left is thrown away.
let generation = 0;

// Makes `old` look like `fresh` with the fewest changes, which keeps focus, selection and scrolling.
// What the user has typed or unfolded stays, unless they have gone to another address.
function patch(old, fresh, navigated) {
  if (old.nodeType !== Node.ELEMENT_NODE) {
    if (old.nodeValue !== fresh.nodeValue) old.nodeValue = fresh.nodeValue;
    return;
  }
  if (!navigated && old.isEqualNode(fresh)) return;
  const [value, checked] = [fresh.value, fresh.checked];
  for (const name of new Set([...old.getAttributeNames(), ...fresh.getAttributeNames()])) {
    if (name === "open") continue;
    if (!fresh.hasAttribute(name)) old.removeAttribute(name);
    else if (old.getAttribute(name) !== fresh.getAttribute(name)) old.setAttribute(name, fresh.getAttribute(name));
  }
  patchChildren(old, fresh, navigated);
  if (navigated && old.matches("[data-filter] :is(input, select)")) {
    if (old.type === "radio") old.checked = checked;
    else if (old !== document.activeElement || old.matches("select")) old.value = value;
  }
}

function patchChildren(old, fresh, navigated) {
  const keyOf = (node) => node.id || node.dataset?.status;
  const wanted = new Set([...fresh.children].map(keyOf));
  const keyed = new Map();
  for (const child of [...old.children].filter(keyOf)) {
    if (wanted.has(keyOf(child))) keyed.set(keyOf(child), child);
    else child.remove();
  }
  let cursor = old.firstChild;
  for (const child of [...fresh.childNodes]) {
    const isAlike = cursor && !keyOf(cursor) && cursor.nodeName === child.nodeName;
    const match = keyOf(child) ? keyed.get(keyOf(child)) : isAlike && cursor;
    if (!match) {
      old.insertBefore(child, cursor);
      continue;
    }
    // Moving an element would take its focus away, so what stands before it goes instead.
    while (cursor !== match && cursor && !keyOf(cursor)) cursor = removeAndStep(cursor);
    if (cursor === match) cursor = cursor.nextSibling;
    else old.insertBefore(match, cursor);
    patch(match, child, navigated);
  }
  while (cursor) cursor = removeAndStep(cursor);
}

function removeAndStep(node) {
  const next = node.nextSibling;
  node.remove();
  return next;
}

function showState(state) {
  const button = document.getElementById("live");
  button.dataset.state = state;
  button.textContent = { live: "Live", paused: "Paused", offline: "Offline" }[state];
}

async function refresh(navigated = false) {
  const mine = navigated ? ++generation : generation;
  try {
    const response = await fetch(location.href, { headers: navigated ? {} : { "if-none-match": entityTag } });
    const text = await response.text();
    if (mine !== generation) return;
    if (response.status === 401) return location.reload();
    if (response.status !== 304) {
      const page = new DOMParser().parseFromString(text, "text/html");
      if (!page.body.dataset.entityTag) throw new Error("not a page of the dashboard");
      entityTag = page.body.dataset.entityTag;
      document.title = page.title;
      for (const region of page.querySelectorAll("[data-region]")) {
        patch(document.getElementById(region.id), region, navigated);
      }
    }
    showState(paused ? "paused" : "live");
  } catch {
    showState("offline");
  }
}

async function poll() {
  const began = performance.now();
  if (!paused && !document.hidden) await refresh();
  // A costly page is asked for less often, so that watching never slows the test that is being watched.
  setTimeout(poll, Math.max(POLL_MILLISECONDS, 4 * (performance.now() - began)));
}

// Brings what the address picks, or else a graph's failure, into sight.
function reveal() {
  document.querySelector("[data-item][aria-current]")?.scrollIntoView({ block: "nearest" });
  const node = document.querySelector(".node[aria-current]") ?? document.querySelector(".node.bad");
  const graph = node?.closest(".graph");
  if (!graph) return;
  const [inner, outer] = [node.getBoundingClientRect(), graph.getBoundingClientRect()];
  graph.scrollBy(Math.max(0, inner.right + 60 - outer.right), Math.max(0, inner.bottom + 20 - outer.bottom));
}

async function go(url, replace = false) {
  history[replace ? "replaceState" : "pushState"](null, "", url);
  await refresh(true);
  reveal();
}

function filter(form, replace) {
  const given = [...new FormData(form)].filter(([name, value]) => value && (name !== "world" || value !== "default"));
  const query = new URLSearchParams(given).toString();
  go(form.getAttribute("action") + (query && `?${query}`), replace);
}

// Throws the server's own message if it refuses.
async function call(method, url, { body, headers } = {}) {
  const response = await fetch(url, { method, headers, body: body && JSON.stringify(body) });
  if (response.ok) return response;
  throw new Error((await response.json().catch(() => null))?.error?.message ?? `armlet answered ${response.status}.`);
}

// By `data-action`. Each takes the form's address, its fields and its data, and says what it did.
const ACTIONS = {
  async fault(url, { fault, method, type, name, times }) {
    const [key, value, service = "arm"] = fault.split(":");
    const when = Object.fromEntries(Object.entries({ service, method, type, name }).filter(([, given]) => given));
    // A fault of an operation waits for a request that can begin one.
    if (key === "fail" || key === "hang") when.method ??= ["PUT", "PATCH", "POST", "DELETE"];
    const then = { [key]: key === "hang" || value };
    await call("POST", url, { body: { when, then, times: times ? Number(times) : undefined } });
    return "Fault added";
  },
  async remove(url) {
    await call("DELETE", url);
    return "Rule removed";
  },
  async clock(url, { advance }) {
    await call("POST", url, { body: { advance } });
    return `Clock moved by ${advance}`;
  },
  async load(url, { name }) {
    await call("POST", `${url}?${new URLSearchParams({ name })}`);
    return `Loaded ${name}`;
  },
  async reset(url) {
    if (!confirm("Delete this world's resources, journal and added rules?")) return "Nothing was changed";
    await call("POST", url);
    return "World reset";
  },
  async download(url, _, { file }) {
    const link = document.createElement("a");
    link.href = URL.createObjectURL(await (await call("GET", url)).blob());
    link.download = file;
    link.click();
    setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
    return `Saved ${file}`;
  },
};

document.addEventListener("submit", async (event) => {
  event.preventDefault();
  const form = event.target;
  const [url, fields] = [form.getAttribute("action"), Object.fromEntries(new FormData(form))];
  if (form.hasAttribute("data-filter")) return filter(form);
  try {
    if (form.hasAttribute("data-sign-in")) {
      await call("POST", url, { headers: { authorization: `Bearer ${fields.token}` } });
      return location.reload();
    }
    toast(await ACTIONS[form.dataset.action](url, fields, form.dataset));
    await refresh();
  } catch (error) {
    toast(form.hasAttribute("data-sign-in") ? `Not signed in. ${error.message}` : error.message, true);
  }
});

let typingTimer;

document.addEventListener("input", ({ target }) => {
  if (!target.form?.hasAttribute("data-filter")) return;
  clearTimeout(typingTimer);
  if (target.type === "search") typingTimer = setTimeout(filter, TYPING_MILLISECONDS, target.form, true);
  else filter(target.form);
});

document.addEventListener("click", (event) => {
  if (event.target.id === "live") {
    paused = !paused;
    return showState(paused ? "paused" : "live");
  }
  const href = event.target.closest("a:not([download])")?.getAttribute("href");
  if (!href?.startsWith("/") || event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
  event.preventDefault();
  go(href);
});

addEventListener("popstate", () => refresh(true).then(reveal));

if (entityTag) {
  reveal();
  setTimeout(poll, POLL_MILLISECONDS);
}
