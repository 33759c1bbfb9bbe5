// Scrolls to the passages behind a number that was clicked, once they have had time to appear.
setTimeout(() => {
  const passages = document.querySelector(".st-key-counted");
  passages?.scrollIntoView({ behavior: "smooth", block: "nearest" });
}, 250);
