// Shows HTML that Python has escaped, and reports the data of the button that is clicked.

export default function ({ data, parentElement, setTriggerValue }) {
  let host = parentElement.querySelector(":scope > .lsa-clickable");
  if (!host) {
    host = Object.assign(document.createElement("div"), { className: "lsa-clickable" });
    parentElement.append(host);
  }
  host.innerHTML = data;
  host.onclick = (event) => {
    const button = event.target.closest("button");
    if (button) setTriggerValue("pick", { ...button.dataset });
  };
}
