// Shows HTML that Python has escaped, and reports the data of the button that is clicked.

export default function ({ data, parentElement, setTriggerValue }) {
  let host = parentElement.querySelector(":scope > .lsa-clickable");
  if (!host) {
    host = Object.assign(document.createElement("div"), { className: "lsa-clickable" });
    parentElement.append(host);
  }
  // Unchanged HTML is left alone, and so keeps the keyboard's focus and its scrolling.
  if (host.shownHtml !== data) {
    host.shownHtml = data;
    host.innerHTML = data;
    requestAnimationFrame(() => reveal(host.querySelector("[data-reveal]")));
  }
  host.onclick = (event) => {
    // A click anywhere on a passage opens it, unless its text was being selected.
    const passage = getSelection().isCollapsed ? event.target.closest(".lsa-opens") : null;
    const button = event.target.closest("button") ?? passage?.querySelector(".lsa-open");
    if (!button) return;
    button.focus({ preventScroll: true });
    setTriggerValue("pick", { ...button.dataset });
  };
}

// Inside a document only its own box scrolls, so that the dialog's heading stays in view.
function reveal(element) {
  const box = element?.closest(".lsa-document");
  if (box) box.scrollTop = element.offsetTop - box.clientHeight / 2;
  else element?.scrollIntoView({ block: "nearest" });
}
