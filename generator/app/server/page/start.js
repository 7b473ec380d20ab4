// The studio's first page: the games in its folder, the bundled ones, and the start of a new one.

import { facesOf } from "./covers.js";
import { button, counted, input, part } from "./dom.js";
import { Draft, showRefusal } from "./draft.js";
import { make, pressable, update } from "./forms.js";
import { Refusal, gameAddress, openGame, post, postForJson, reasonFor } from "./server.js";

/** @typedef {{folder: string, games: string[], bundled: string[], dropped: string} & import("./draft.js").Offers} Studio */

/** In the order of how likely each is to hold the cards. */
const DATA = [/\.(xlsx|xlsm|ods)$/i, /\.(csv|tsv)$/i, /\.(json|ya?ml|txt|xls|numbers)$/i];
const PICTURE = /\.(png|jpe?g|webp|svg)$/i;
/** @type {Promise<Studio>} */
const studio = postForJson("/games");

/**
 * @param {string} id
 * @param {string[]} dataFiles
 * @param {string} [name]
 */
async function begin(id, dataFiles, name) {
  const draft = new Draft(await studio, id, dataFiles);
  if (name) draft.choices.name = name;
  part("shelves").hidden = true;
  part("draft").hidden = false;
  await draft.propose();
}

/** @param {[path: string, file: File][]} all */
async function take(all) {
  const shown = all.filter(([path]) => !/(^|\/)(\.|~\$)/.test(path));
  // One folder that holds everything is the game's own.
  const top = shown[0]?.[0].match(/^[^/]*\//)?.[0] ?? "";
  const files = new Map(shown.map(([path, file]) => [shown.every(([other]) => other.startsWith(top)) ? path.slice(top.length) : path, file]));
  const dataFiles = DATA.flatMap((kind) => [...files.keys()].filter((path) => kind.test(path)));
  const wanted = [...files].filter(([path]) => dataFiles.includes(path) || PICTURE.test(path));
  // A note, or an export's manifest, among pictures holds no cards.
  const arePictures = wanted.length > dataFiles.length && dataFiles.every((path) => /(\.txt|manifest\.json)$/i.test(path));
  if (!wanted.length) throw new Refusal("None of these files is a spreadsheet or a picture. Drop a workbook or a CSV file, or a folder of finished cards.");
  const draft = crypto.randomUUID();
  for (const [index, [path, upload]] of wanted.entries()) {
    part("folder").textContent = `Reading file ${index + 1} of ${wanted.length}`;
    await post("/upload", { draft, upload, file: arePictures ? `pictures/${path}` : path });
  }
  part("folder").textContent = "";
  await (arePictures ? begin(draft, ["pictures"], top.slice(0, -1) || "My game") : begin(draft, dataFiles));
}

/** @param {string} address */
async function takeSheet(address) {
  const draft = crypto.randomUUID();
  part("online").inert = true;
  showRefusal("");
  const file = await postForJson("/upload", { draft, address }).finally(() => part("online").inert = false);
  await begin(draft, [file], "My game");
}

/** @type {(entry: FileSystemEntry) => Promise<[string, File][]>} */
async function filesUnder(entry) {
  if (entry.isFile) return [[entry.fullPath.slice(1), await new Promise((give, fail) => /** @type {FileSystemFileEntry} */ (entry).file(give, fail))]];
  const reader = /** @type {FileSystemDirectoryEntry} */ (entry).createReader();
  /** @type {FileSystemEntry[]} */
  const entries = [];
  // A folder comes in batches.
  for (let known = -1; known < entries.length;) {
    known = entries.length;
    entries.push(...await new Promise((give, fail) => reader.readEntries(give, fail)));
  }
  return (await Promise.all(entries.map(filesUnder))).flat();
}

/** @param {unknown} failure */
const refuse = (failure) => showRefusal(failure instanceof DOMException ? `The files could not be read. ${failure.message}` : reasonFor(failure));

/** @type {(cover: HTMLElement, fields: Record<string, string>, name: string) => () => Promise<void>} */
function fill(cover, fields, name) {
  cover.classList.add("cover");
  update(cover, [facesOf(undefined, 0), make("b", {}, name)]);
  return async () => {
    /** @type {import("./covers.js").Sample | undefined} A broken game opens all the same, and then says what is wrong. */
    const sample = await postForJson("/cover", fields).catch(() => undefined);
    update(cover, [facesOf(sample, 200), make("b", {}, `${sample?.name ?? name} `, make("small", {}, sample ? counted(sample.count, "card") : "needs mending"))]);
  };
}

/** @param {string} like */
async function copy(like) {
  if (part("bundled").inert) return;
  part("bundled").inert = true;
  await post("/create", { like, name: like }).then(async (answer) => openGame(await answer.json()), refuse);
  part("bundled").inert = false;
}

async function showShelves() {
  const { folder, games, bundled, dropped } = await studio;
  part("folder").textContent = folder;
  part("own").hidden = games.length === 0;
  if (dropped && !sessionStorage.getItem("dropped")) {
    sessionStorage.setItem("dropped", dropped);
    await begin("", [dropped]);
  }
  const loads = [
    ...games.map((game) => fill(part("games").appendChild(make("a", { href: gameAddress(game), title: game })), { game }, game)),
    ...bundled.map((name) => fill(part("bundled").appendChild(pressable("", () => copy(name), { name })), { bundled: name }, name)),
  ];
  for (const load of loads) await load();
}

for (const chooser of [input("choose-files"), input("choose-folder")]) {
  chooser.addEventListener("change", () => {
    take([...chooser.files ?? []].map((file) => [file.webkitRelativePath || file.name, file])).catch(refuse);
    chooser.value = "";
  });
}
part("online").addEventListener("submit", (event) => {
  event.preventDefault();
  takeSheet(input("address").value).catch(refuse);
});
button("from-nothing").addEventListener("click", () => begin("", []).catch(refuse));
addEventListener("dragover", (event) => {
  event.preventDefault();
  part("drop-zone").classList.add("dropping");
});
addEventListener("dragleave", ({ relatedTarget }) => relatedTarget || part("drop-zone").classList.remove("dropping"));
addEventListener("drop", (event) => {
  event.preventDefault();
  part("drop-zone").classList.remove("dropping");
  const lists = [...event.dataTransfer?.items ?? []].filter(({ kind }) => kind === "file").map((item) => {
    const [entry, file] = [item.webkitGetAsEntry(), /** @type {File} */ (item.getAsFile())];
    return entry ? filesUnder(entry) : /** @type {[string, File][]} */ ([[file.name, file]]);
  });
  if (lists.length) Promise.all(lists).then((all) => take(all.flat())).catch(refuse);
});
showShelves().catch(refuse);
