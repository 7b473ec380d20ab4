"""Picture files for tests."""

import base64
import io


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
