'use strict';
// Everything here is a convenience: the page holds all its content without it.
const PAGE = 100;

// What the reader has chosen is kept in the history entry, so that Back and Reload restore it.
const chosen = history.state ?? {};

function remember() {
  history.replaceState(chosen, '');
}

/** A name as people type it, with no capitals or accents. */
function plain(text) {
  // Unicode does not take these letters apart.
  const whole = { ł: 'l', ø: 'o', đ: 'd', ð: 'd', ħ: 'h', ı: 'i', ß: 'ss', æ: 'ae', œ: 'oe', þ: 'th' };
  return text.toLowerCase().normalize('NFKD').replace(/\p{M}/gu, '').replace(/\P{ASCII}/gu, letter => whole[letter] ?? letter);
}

/** Filters, orders and pages a table whose cases, or students, are each one tbody. */
function browse(browser, index) {
  const table = browser.querySelector('table');
  const search = browser.querySelector('[type=search]');
  const failuresOnly = browser.querySelector('[type=checkbox]');
  const order = browser.querySelector('select');
  const pager = browser.querySelector('.pager');
  const [previous, next] = pager.querySelectorAll('button');
  const cases = Array.from(table.tBodies, body => ({
    body, name: plain(body.querySelector('th').textContent), shares: null }));
  const controls = Array.from(browser.querySelectorAll('.heading :is(input, select)'));
  const property = control => (control.matches('[type=radio], [type=checkbox]') ? 'checked' : 'value');
  let shown = cases;
  let page = 0;

  // The highest share of the time limit and of the memory limit. Only a size has a B in its unit.
  function shares(one) {
    if (!one.shares) {
      one.shares = [-1, -1];
      for (const meter of one.body.querySelectorAll('.meter')) {
        const memory = Number(meter.textContent.includes('B'));
        one.shares[memory] = Math.max(one.shares[memory], meter.style.getPropertyValue('--share'));
      }
    }
    return one.shares;
  }

  function choose(firstPage) {
    const wanted = plain(search.value.trim());
    shown = cases.filter(one => one.name.includes(wanted)
      && (!failuresOnly?.checked || 'failed' in one.body.dataset));
    if (order.value === 'total') {
      shown.sort((a, b) => b.body.dataset.total - a.body.dataset.total);
    } else if (order.value) {
      shown.sort((a, b) => shares(b)[order.value] - shares(a)[order.value]);
    }
    if (table.matches('.marks')) {
      const linked = new Set(shown.flatMap(one => Array.from(one.body.querySelectorAll('a'), link => link.hash)));
      for (const card of document.querySelectorAll('.card[id^=mark-]')) {
        card.hidden = !linked.has(`#${card.id}`);
      }
      for (const note of document.querySelectorAll('.notes li')) {
        note.hidden = !plain(note.textContent.split(': ')[0]).includes(wanted);
      }
    }
    turn(firstPage);
  }

  function turn(to) {
    page = Math.max(0, Math.min(to, Math.ceil(shown.length / PAGE) - 1));
    const bodies = shown.slice(page * PAGE, (page + 1) * PAGE).map(one => one.body);
    bodies.forEach(body => { body.hidden = false; });
    table.replaceChildren(table.tHead, ...bodies, ...table.tFoot ? [table.tFoot] : []);
    table.parentElement.scrollTop = 0;
    pager.hidden = shown.length === cases.length && cases.length <= PAGE;
    pager.querySelector('output').value = shown.length === 0 ? 'Nothing matches'
      : `${page * PAGE + 1} to ${page * PAGE + bodies.length} of ${shown.length}`;
    previous.hidden = next.hidden = shown.length <= PAGE;
    // Not disabled outright: that would drop the keyboard's focus.
    previous.ariaDisabled = page === 0;
    next.ariaDisabled = (page + 1) * PAGE >= shown.length;
    chosen[index] = { page, values: controls.map(control => control[property(control)]) };
    remember();
  }

  browser.querySelector('.heading').addEventListener('input', event => choose(event.target.type === 'radio' ? page : 0));
  for (const button of [previous, next]) {
    button.addEventListener('click', () => turn(page + Number(button.value)));
  }
  browser.querySelector('.tools').hidden = false;
  controls.forEach((control, i) => {
    // Otherwise the browser restores the controls later, and tells no script that it did.
    control.autocomplete = 'off';
    control[property(control)] = chosen[index]?.values[i] ?? control[property(control)];
  });
  choose(chosen[index]?.page ?? 0);
}

/** Opens the card that a link leads to, and takes the keyboard there. */
function reveal(hash) {
  const card = document.getElementById(hash.slice(1));
  if (card instanceof HTMLDetailsElement) {
    card.open = true;
    setTimeout(() => card.querySelector('summary').focus({ preventScroll: true }));
  }
}

document.querySelectorAll('.browser').forEach(browse);
const followed = [];
document.addEventListener('click', event => {
  const link = event.target.closest('a');
  if (link?.hash) {
    followed.push({ link, from: location.hash });
    reveal(link.hash);
  }
});
window.addEventListener('hashchange', event => {
  remember();
  // After Back, the keyboard returns to the link that led away.
  const left = new URL(event.oldURL).hash;
  if (followed.at(-1)?.link.hash === left && followed.at(-1).from === location.hash) {
    followed.pop().link.focus();
  }
});
reveal(location.hash);

// A table's heading and first column stay in view, so what gets the focus must stop short of them.
document.addEventListener('focusin', event => {
  const panel = event.target.closest('.browser .panel');
  if (panel && panel !== event.target) {
    const first = event.target.closest('tr').cells[0];
    const left = getComputedStyle(first).position === 'sticky' ? first.offsetWidth : 0;
    panel.style.scrollPadding = `${panel.querySelector('thead').offsetHeight + 8}px 8px 8px ${left + 8}px`;
    if (event.target.matches(':focus-visible')) {
      event.target.scrollIntoView({ block: 'nearest', inline: 'nearest' });
    }
  }
});

document.addEventListener('keydown', event => {
  if (event.key === '/' && !event.target.matches('[type=search], select')) {
    const boxes = Array.from(document.querySelectorAll('[type=search]'));
    const inView = boxes.find(box => box.closest('.browser').getBoundingClientRect().bottom > 0);
    (inView ?? boxes.at(-1))?.focus();
    event.preventDefault();
  }
});

for (const button of document.querySelectorAll('.rerun button')) {
  button.hidden = !navigator.clipboard;
  button.addEventListener('click', async () => {
    await navigator.clipboard.writeText(button.previousElementSibling.textContent);
    button.textContent = 'Copied';
  });
}

const theme = document.getElementById('theme');
theme.hidden = false;
document.documentElement.style.colorScheme = chosen.scheme ?? '';
theme.addEventListener('click', () => {
  const style = document.documentElement.style;
  const dark = style.colorScheme
    ? style.colorScheme === 'dark' : matchMedia('(prefers-color-scheme: dark)').matches;
  style.colorScheme = chosen.scheme = dark ? 'light' : 'dark';
  remember();
});
