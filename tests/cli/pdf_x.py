"""The rules of PDF/X-1a:2003, and the inks that Ghostscript finds on a page."""

import re

import numpy as np
import pikepdf
from PIL import Image


def dictionaries(value, seen):
    if isinstance(value, pikepdf.Object) and value.is_indirect:
        if value.objgen in seen:
            return
        seen.add(value.objgen)
    if isinstance(value, (pikepdf.Dictionary, pikepdf.Stream)):
        yield value
        for key in value.keys():
            if key not in ("/Parent", "/Next", "/Prev", "/Last"):
                yield from dictionaries(value[key], seen)
    elif isinstance(value, pikepdf.Array):
        for item in value:
            yield from dictionaries(item, seen)


def faults_of_object(entry):
    contents = (
        [entry]
        if entry.get("/Type") == "/Page" or entry.get("/Subtype") == "/Form" or entry.get("/PatternType") == 1
        else []
    )
    contents += [glyph for _, glyph in entry.CharProcs.items()] if entry.get("/Subtype") == "/Type3" else []
    for content in contents:
        if pikepdf.parse_content_stream(content, "rg RG"):
            yield "RGB"
    space = entry.get("/ColorSpace")
    if isinstance(space, pikepdf.Array) and space[0] == "/Indexed":
        space = space[1]
    if space is not None and space not in ("/DeviceCMYK", "/DeviceGray"):
        yield "RGB"
    if "/Group" in entry or entry.get("/SMask", "/None") != "/None" or entry.get("/BM", "/Normal") != "/Normal":
        yield "transparency"
    if entry.get("/ca", 1) != 1 or entry.get("/CA", 1) != 1:
        yield "transparency"
    if entry.get("/Type") == "/Font" and entry.Subtype not in ("/Type0", "/Type3"):
        if not {"/FontFile", "/FontFile2", "/FontFile3"} & set(entry.get("/FontDescriptor", {}).keys()):
            yield "font"


def faults(path):
    """The names of the rules that a file breaks."""
    with pikepdf.open(path) as pdf:
        found = {fault for entry in dictionaries(pdf.Root, set()) for fault in faults_of_object(entry)}
        info = pdf.docinfo
        intent = pdf.Root.OutputIntents[0] if "/OutputIntents" in pdf.Root else {}
        profile = intent["/DestOutputProfile"].read_bytes() if intent else b""
        holds = {
            "version": pdf.pdf_version == "1.4" and b"/ObjStm" not in path.read_bytes() and "/ID" in pdf.trailer,
            "intent": intent.get("/S") == "/GTS_PDFX"
            and "/OutputConditionIdentifier" in intent
            and profile[12:20] == b"prtrCMYK",
            "trim": all("/TrimBox" in page and is_within(page.TrimBox, page.MediaBox) for page in pdf.pages),
            "title": str(info.get("/Title", "")) != "",
            "dates": all(re.fullmatch(r"D:20\d{12}Z", str(info.get(key))) for key in ("/CreationDate", "/ModDate")),
            "trapped": info.get("/Trapped") == "/False",
            "conformance": info.get("/GTS_PDFXVersion") == "PDF/X-1a:2003",
        }
        return found | {name for name, is_met in holds.items() if not is_met}


def is_within(inner, outer):
    return all(inner[i] >= outer[i] and inner[i + 2] <= outer[i + 2] for i in (0, 1))


def inks(shop, pdf, dpi=100):
    """Each page as rows of C, M, Y and K, in percent."""
    shop.tool("gs", "-q", "-sDEVICE=tiff32nc", f"-r{dpi}", "-o", "ink-%03d.tif", pdf)
    for file in sorted(shop.folder.glob("ink-*.tif")):
        page = np.asarray(Image.open(file)).astype(np.float32) / 2.55
        file.unlink()
        yield page
