// Keeps a served page up to date. It changes only what differs, so the reader keeps their place.
"use strict";

const PATIENCE = 35000; // the server answers within 25 seconds, even with no news
const RETRY = 1000;
const LANDMARKS = "main :is(h2, h3, h4, p, dd, tr, figure, .items li)";
const NEWS = ".latest, .clocks li, .tracks p, .totals dd, .spotlight h3, td";

const kind = (node) => `${node.nodeName}#${node.id || ""}`;

// Make `old` like `fresh`. Whether a <details> is open is for the reader to say.
function patch(old, fresh) {
  if (old.isEqualNode(fresh)) return;
  if (old.nodeType !== Node.ELEMENT_NODE) {
    old.nodeValue = fresh.nodeValue;
    return;
  }
  for (const name of new Set([...old.getAttributeNames(), ...fresh.getAttributeNames()])) {
    const value = fresh.getAttribute(name);
    if (name === "open" || value === old.getAttribute(name)) continue;
    if (value === null) old.removeAttribute(name);
    else old.setAttribute(name, value);
  }
  const wanted = [...fresh.childNodes];
  const partners = paired([...old.childNodes], wanted);
  const kept = new Set(partners);
  [...old.childNodes].filter((node) => !kept.has(node)).forEach((node) => node.remove());
  let next = old.firstChild;
  wanted.forEach((node, index) => {
    const partner = partners[index];
    if (partner && partner === next) next = next.nextSibling;
    else old.insertBefore(partner || node, next);
    if (partner) patch(partner, node);
  });
  if (old.matches(NEWS) && !matchMedia("(prefers-reduced-motion)").matches) {
    old.animate([{ background: "#e3b54f66" }, {}], 1500);
  }
}

// For each wanted node, an old one with the same text or, failing that, of the same kind.
function paired(olds, wanted) {
  const partners = [];
  for (const key of [(node) => kind(node) + node.textContent, kind]) {
    const taken = new Set(partners);
    const free = new Map();
    for (const node of olds.filter((each) => !taken.has(each))) {
      if (!free.has(key(node))) free.set(key(node), []);
      free.get(key(node)).push(node);
    }
    wanted.forEach((node, index) => (partners[index] ||= free.get(key(node))?.shift()));
  }
  return partners;
}

// Not every browser holds the text still when something above it grows, so this does.
function show(source) {
  const fresh = new DOMParser().parseFromString(source, "text/html");
  const edge = document.querySelector("nav")?.getBoundingClientRect().bottom ?? 0;
  const inView = [...document.querySelectorAll(scrollY > 0 ? LANDMARKS : ":not(*)")]
    .filter((node) => !node.closest("details:not([open]) > :not(summary)"))
    .map((node) => ({ node, box: node.getBoundingClientRect(), text: node.textContent }))
    .filter(({ box }) => box.height && box.bottom > edge && box.top < innerHeight);
  patch(document.head, fresh.head);
  patch(document.body, fresh.body);
  const mark = inView.find(({ node, text }) => node.isConnected && node.textContent === text);
  const moved = mark ? mark.node.getBoundingClientRect().top - mark.box.top : 0;
  if (Math.abs(moved) >= 1) scrollBy(0, moved);
}

// A hidden page asks nothing: a browser has only six connections for all its tabs.
async function follow() {
  const state = document.documentElement.dataset;
  let tag = '""';
  let asking = new AbortController();
  let wake = () => {};
  const restart = () => (asking.abort(), wake());
  document.addEventListener("visibilitychange", restart);
  addEventListener("online", restart);
  for (;;) {
    while (document.hidden) await new Promise((resolve) => (wake = resolve));
    asking = new AbortController();
    const timer = setTimeout(restart, PATIENCE);
    const headers = { "If-None-Match": tag, ...(state.link === "live" && { Prefer: "wait" }) };
    try {
      const { signal } = asking;
      const answer = await fetch(location.pathname, { headers, signal, cache: "no-store" });
      if (answer.ok) {
        show(await answer.text());
        tag = answer.headers.get("ETag");
      }
      state.link = answer.ok || answer.status === 304 ? "live" : "void";
    } catch {
      state.link = asking.signal.aborted && state.link === "live" ? "unsure" : "lost";
    }
    clearTimeout(timer);
    if (["lost", "void"].includes(state.link)) await new Promise((go) => setTimeout(go, RETRY));
  }
}

addEventListener("DOMContentLoaded", follow);
