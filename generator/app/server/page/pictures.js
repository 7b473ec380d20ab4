// Loads the faces that are in view.

/** Fewer than the six connections that a browser allows, so that controls never wait for pictures. */
const MOST_LOADS = 4;
/** The address that each image should show. Only those in view are brought up to date. */
const wanted = new WeakMap();
const inView = new Set();
const loading = new Set();
/** Addresses that failed, which are left alone until the server next answers. */
const failed = new Set();

const viewport = new IntersectionObserver((entries) => {
  for (const { target, isIntersecting } of entries) {
    if (isIntersecting) inView.add(target);
    else inView.delete(target);
  }
  refreshPictures();
}, { rootMargin: "120px" });

/** Sizes come in steps, so that the browser's cache serves other tabs and nearby zoom levels. */
export function faceAddress(fingerprint, cssPixels, guides = false) {
  const pixels = Math.min(Math.ceil(cssPixels * Math.min(devicePixelRatio, 2) / 100) * 100, 4800);
  return `/face/${fingerprint}?pixels=${pixels}${guides ? "&guides=1" : ""}`;
}

/** Brings the images in view up to date. */
export function refreshPictures() {
  for (const image of inView) {
    const address = wanted.get(image);
    if (image.getAttribute("src") === address || loading.has(address) || failed.has(address)) continue;
    if (loading.size < MOST_LOADS) loadPicture(address);
  }
}

/** The old picture stays until the new one is ready, so nothing flickers. */
async function loadPicture(address) {
  loading.add(address);
  const ready = new Image();
  ready.src = address;
  try {
    // Not decode(), which would wait for a frame.
    await new Promise((onload, onerror) => Object.assign(ready, { onload, onerror }));
    for (const image of inView) if (wanted.get(image) === address) image.src = address;
  } catch {
    failed.add(address);
  }
  loading.delete(address);
  refreshPictures();
}

export function wantPicture(image, address) {
  wanted.set(image, address);
  viewport.observe(image);
}

export function forgetPicture(image) {
  viewport.unobserve(image);
  inView.delete(image);
}

/** Brings the images in view up to date, those that failed too. */
export function retryPictures() {
  failed.clear();
  refreshPictures();
}
