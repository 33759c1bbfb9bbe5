export default function ({ data, parentElement }) {
  const button = parentElement.querySelector("button");
  button.textContent = data.label;
  button.onclick = async () => {
    let copied = true;
    try {
      await navigator.clipboard.writeText(data.text);
    } catch {
      // Browsers withhold the clipboard from pages on plain HTTP, as on a classroom's network.
      const box = Object.assign(document.createElement("textarea"), { value: data.text, readOnly: true });
      box.style.cssText = "position: fixed; top: 0; opacity: 0";
      document.body.append(box);
      box.select();
      copied = document.execCommand("copy");
      box.remove();
      button.focus();
    }
    button.textContent = copied ? data.done : data.failed;
    setTimeout(() => { button.textContent = data.label; }, 2500);
  };
}
