"""Picture files for tests."""

import base64
import io
import json

from PIL import Image


def svg(body, attributes='viewBox="0 0 40 20"'):
    return f'<svg xmlns="http://www.w3.org/2000/svg" {attributes}>{body}</svg>'.encode()


def encoded(image, kind, **options):
    file = io.BytesIO()
    image.save(file, kind, **options)
    return file.getvalue()


def embedding(kind, data):
    """An SVG that is all one embedded picture, with its lines broken as Inkscape breaks them."""
    lines = base64.encodebytes(data).decode().replace("\n", "&#10;")
    return svg(f'<image width="40" height="20" preserveAspectRatio="none" href="data:{kind};base64,{lines}"/>')


def stored_images(shop, pdf):
    """The images in a PDF, without their masks: each once, however often it is placed."""
    pages = json.loads(shop.tool("qpdf", "--json", "--json-key=pages", pdf))["pages"]
    images = []
    for number, image in {image["object"].split()[0]: image for page in pages for image in page["images"]}.items():
        is_jpeg = image["filter"] == ["/DCTDecode"]
        data = shop.tool("qpdf", f"--show-object={number}", f"--{'raw' if is_jpeg else 'filtered'}-stream-data", pdf)
        size = image["width"], image["height"]
        images.append(Image.open(io.BytesIO(data)) if is_jpeg else Image.frombytes("RGB", size, data))
    return images
