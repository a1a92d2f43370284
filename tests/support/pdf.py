"""Reads our PDFs with PDFium, which had no part in writing them."""

import unicodedata

from pypdfium2 import PdfDocument


def pdf_pages(path):
    """The text of each page, with single spaces."""
    with PdfDocument(path) as document:
        texts = [page.get_textpage().get_text_bounded() for page in document]
    return [" ".join(unicodedata.normalize("NFKC", text).split()) for text in texts]
