// What test_page.py asks the browser about the review page. Each list is empty if all is well.

function all(selector) {
  return [...document.querySelectorAll(selector)];
}

function quote(element) {
  return element.outerHTML.slice(0, 100);
}

function unfold() {
  for (const details of all("details")) details.open = true;
}

function addStyle(text) {
  const style = document.createElement("style");
  style.textContent = text;
  return document.head.appendChild(style);
}

function withStyle(text, probe) {
  const style = addStyle(text);
  const answer = window[probe]();
  style.remove();
  return answer;
}

function measure(selector) {
  const element = document.querySelector(selector);
  return { ...element.getBoundingClientRect().toJSON(), text: element.textContent };
}

function isWithinWidth(element) {
  const box = element.getBoundingClientRect();
  return box.left >= 0 && box.right <= document.documentElement.clientWidth;
}

// Neither the page nor a part of it may scroll sideways, or hide what is too wide for it.
function listTooWide() {
  const holdsMore = (element) => element.scrollWidth > element.clientWidth;
  const clips = (element) => getComputedStyle(element).overflowX !== "visible";
  return [
    ...all("html, .panel, .card").filter(holdsMore),
    ...all("body *:not(.cells *)").filter(
      (element) => !isWithinWidth(element) || (clips(element) && holdsMore(element)),
    ),
  ]
    .slice(0, 5)
    .map(quote);
}

function listBrokenWords() {
  const broken = [];
  const range = document.createRange();
  for (const program of all(".blocks span, code")) {
    const texts = document.createTreeWalker(program, NodeFilter.SHOW_TEXT);
    while (texts.nextNode()) {
      for (const { 0: word, index } of texts.currentNode.data.matchAll(/\S+/g)) {
        range.setStart(texts.currentNode, index);
        range.setEnd(texts.currentNode, index + word.length);
        if (new Set([...range.getClientRects()].map((box) => box.top)).size > 1) broken.push(word);
      }
    }
  }
  return broken;
}

function listCrowdedAxes() {
  return all(".axis b + b")
    .filter((label) => {
      const box = label.getBoundingClientRect();
      const before = label.previousSibling.getBoundingClientRect();
      return box.left < before.right && box.top < before.bottom;
    })
    .map(quote);
}

// Whether a reader who scrolls down to the element sees it, with nothing on top.
function isSeen(element) {
  scrollTo(0, scrollY + element.getBoundingClientRect().top - innerHeight / 4);
  const box = element.getBoundingClientRect();
  const onTop = document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2);
  return isWithinWidth(element) && element.contains(onTop);
}

function listHiddenStatuses() {
  return [
    ...all("tbody tr, section header").filter((place) => !place.querySelector(".badge")),
    ...all("tbody :is(a, .badge, td:not(:empty)), header .badge").filter((part) => !isSeen(part)),
  ].map(quote);
}

function readRows() {
  return all("tbody tr").map((row) => row.innerText.trim().split(/\s+/).join(" "));
}

// Clicks a link, and returns the id of its target if that has come into view.
function follow(selector) {
  document.querySelector(selector).click();
  const target = document.querySelector(":target");
  const top = target.getBoundingClientRect().top;
  return top >= 0 && top < innerHeight ? target.id : null;
}
